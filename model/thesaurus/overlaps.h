// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/merged_thesaurus.h"

#include <map>

namespace termfield {

/// Overlaps counts the headwords and pairs that the compared thesauri share.
class Overlaps
{
public:
    Overlaps() = default;
    explicit Overlaps(const MergedThesaurus& merged);

    /// The regions of a Venn diagram: for each set of thesauri, what they have and no other does.
    const std::map<ThesaurusSet, Thesaurus::Size>& regions() const { return m_regions; }
    /// The size of the intersection of these thesauri.
    Thesaurus::Size sharedBy(ThesaurusSet thesauri) const;

private:
    std::map<ThesaurusSet, Thesaurus::Size> m_regions;
};

/// Every choice of two, and then of three, of the numbers below `count`, in lexical order.
std::vector<std::vector<std::size_t>> twosAndThrees(std::size_t count);
ThesaurusSet setOf(std::span<const std::size_t> thesauri);

} // namespace termfield
