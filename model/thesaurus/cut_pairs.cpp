// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/cut_pairs.h"

#include "model/thesaurus/words.h"

#include <bit>

namespace termfield {
namespace {

/// The flags of a pair among sorted ones, or 0.
std::uint32_t flagsAmong(std::span<const WordPair> pairs, Symbol headword, Symbol synonym)
{
    const auto found =
        std::ranges::equal_range(pairs, std::pair(headword, synonym), {}, [](const WordPair& pair) {
            return std::pair(pair.headword, pair.synonym);
        });
    return found.empty() ? 0 : found.front().flags;
}

/// Some of a merged thesaurus's pairs as pairs of phrases, with their parts of speech as flags.
std::vector<WordPair> phrasePairs(const MergedThesaurus& merged, std::span<const PairIndex> indexes)
{
    std::vector<Symbol> phraseOfEntry(merged.entryCount());
    for (const MergedThesaurus::Spelling& spelling : merged.spellings) {
        phraseOfEntry[spelling.entry] = spelling.phrase;
    }
    std::vector<WordPair> pairs;
    pairs.reserve(indexes.size());
    for (const PairIndex index : indexes) {
        const WordPair& pair = merged.pairs[index];
        const PartOfSpeech part = merged.parts[pair.headword];
        pairs.push_back({phraseOfEntry[pair.headword], phraseOfEntry[pair.synonym],
                         part == PartOfSpeech::Unknown ? ~0U : bitOf(part)});
    }
    return mergedPairs(pairs, merged.phrases.size());
}

} // namespace

CutPairs::CutPairs(const Comparison& comparison, std::size_t thesaurus,
                   std::span<const PairIndex> kept)
    : m_thesaurus(comparison.merged.thesauri[thesaurus])
{
    const ScoringOptions& options = comparison.options;
    WordForms forms(options.stopWords, options.stemming);
    std::vector<std::optional<Symbol>> phrases;
    for (const std::string_view entry : m_thesaurus->entries) {
        phrases.push_back(comparison.merged.phrases.find(phraseOf(entry, forms)));
    }
    const std::vector<WordPair> chosen = phrasePairs(comparison.merged, kept);
    const std::uint32_t scoredParts =
        options.separatesPartsOfSpeech ? ~bitOf(PartOfSpeech::Unknown) : ~0U;
    for (const auto& [headword, synonym, parts] : m_thesaurus->pairs) {
        if (!phrases[headword] || !phrases[synonym] || phrases[headword] == phrases[synonym]) {
            continue;
        }
        const std::uint32_t keptParts = flagsAmong(chosen, *phrases[headword], *phrases[synonym]);
        if (const std::uint32_t cut = parts & scoredParts & ~keptParts; cut != 0) {
            m_pairs.push_back({headword, synonym, cut});
        }
    }
}

void CutPairs::spare(const std::set<SynonymRule>& rules)
{
    const auto symbols = [](const WordPair& pair) {
        return std::pair(std::optional(pair.headword), std::optional(pair.synonym));
    };
    for (const SynonymRule& rule : rules) {
        rule.forEachPair([&](const std::string& headword, const std::string& synonym) {
            const auto wanted = std::pair(find(headword), find(synonym));
            for (WordPair& pair : std::ranges::equal_range(m_pairs, wanted, {}, symbols)) {
                pair.flags = 0;
            }
        });
    }
}

bool CutPairs::containsAll(const SynonymRule& rule) const
{
    bool hasPairs = false;
    bool areCut = true;
    rule.forEachPair([&](const std::string& headword, const std::string& synonym) {
        const auto from = areCut ? m_thesaurus->entries.find(headword) : std::nullopt;
        const auto to = from ? m_thesaurus->entries.find(synonym) : std::nullopt;
        hasPairs = true;
        areCut = to && contains(*from, *to);
    });
    return hasPairs && areCut;
}

std::optional<Symbol> CutPairs::find(std::string_view entry) const
{
    return m_thesaurus->entries.find(tidiedEntry(entry));
}

std::uint32_t CutPairs::partsOf(Symbol headword, Symbol synonym) const
{
    return flagsAmong(m_pairs, headword, synonym);
}

std::vector<SpeltPair> CutPairs::remainderOf(const Thesaurus& thesaurus) const
{
    std::vector<std::optional<Symbol>> scored;
    for (const std::string_view entry : thesaurus.entries) {
        scored.push_back(m_thesaurus->entries.find(entry));
    }
    std::vector<WordPair> left;
    for (WordPair pair : thesaurus.pairs) {
        if (scored[pair.headword] && scored[pair.synonym]) {
            pair.flags &= ~partsOf(*scored[pair.headword], *scored[pair.synonym]);
        }
        if (pair.flags != 0) {
            left.push_back(pair);
        }
    }
    std::ranges::sort(left, {}, [&](const WordPair& pair) {
        return std::pair(thesaurus.entries[pair.headword], thesaurus.entries[pair.synonym]);
    });
    std::vector<SpeltPair> spelt;
    for (const WordPair& pair : left) {
        for (std::uint32_t parts = pair.flags; parts != 0; parts &= parts - 1) {
            spelt.push_back({thesaurus.asWritten(pair.headword), thesaurus.asWritten(pair.synonym),
                             static_cast<PartOfSpeech>(std::countr_zero(parts))});
        }
    }
    return spelt;
}

std::vector<SpeltPair> labelledPairs(const MergedThesaurus& merged,
                                     std::span<const PairIndex> pairs)
{
    std::vector<SpeltPair> spelt;
    spelt.reserve(pairs.size());
    for (const PairIndex pair : pairs) {
        spelt.push_back({merged.labels[merged.pairs[pair].headword],
                         merged.labels[merged.pairs[pair].synonym]});
    }
    std::ranges::sort(spelt);
    return spelt;
}

} // namespace termfield
