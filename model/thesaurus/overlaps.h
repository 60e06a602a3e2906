// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/merged_thesaurus.h"

#include <map>

namespace termfield {

/// What the thesauri of a line-up share.
class Overlaps
{
public:
    Overlaps() = default;
    explicit Overlaps(const MergedThesaurus& merged);

    /// What exactly these thesauri have, and no other: the regions of a Venn diagram.
    const std::map<ThesaurusSet, Thesaurus::Size>& regions() const { return m_regions; }
    /// What all of these have, whoever else has it.
    Thesaurus::Size sharedBy(ThesaurusSet thesauri) const;

private:
    std::map<ThesaurusSet, Thesaurus::Size> m_regions;
};

/// Every choice of two, and then of three, of the numbers below `count`, in lexical order.
std::vector<std::vector<std::size_t>> twosAndThrees(std::size_t count);
ThesaurusSet setOf(std::span<const std::size_t> thesauri);

} // namespace termfield
