// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/overlaps.h"

namespace termfield {

Overlaps::Overlaps(const MergedThesaurus& merged)
{
    for (const ThesaurusSet thesauri : merged.headwordOf) {
        if (thesauri != 0) {
            ++m_regions[thesauri].headwords;
        }
    }
    for (const WordPair& pair : merged.pairs) {
        ++m_regions[pair.flags].pairs;
    }
}

Thesaurus::Size Overlaps::sharedBy(ThesaurusSet thesauri) const
{
    Thesaurus::Size shared;
    for (const auto& [region, size] : m_regions) {
        if ((region & thesauri) == thesauri) {
            shared.headwords += size.headwords;
            shared.pairs += size.pairs;
        }
    }
    return shared;
}

std::vector<std::vector<std::size_t>> twosAndThrees(std::size_t count)
{
    std::vector<std::vector<std::size_t>> choices;
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = first + 1; second < count; ++second) {
            choices.push_back({first, second});
        }
    }
    for (std::size_t two = 0, twos = choices.size(); two < twos; ++two) {
        for (std::size_t third = choices[two][1] + 1; third < count; ++third) {
            choices.push_back({choices[two][0], choices[two][1], third});
        }
    }
    return choices;
}

ThesaurusSet setOf(std::span<const std::size_t> thesauri)
{
    ThesaurusSet set = 0;
    for (const std::size_t thesaurus : thesauri) {
        set |= 1U << thesaurus;
    }
    return set;
}

} // namespace termfield
