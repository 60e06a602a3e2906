// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"
#include "model/thesaurus/synonym_rule.h"

namespace termfield {

/// A SpeltPair is a pair as text, for writing to a file.
struct SpeltPair {
    std::string_view headword;
    std::string_view synonym;
    PartOfSpeech part = PartOfSpeech::Unknown;

    auto operator<=>(const SpeltPair&) const = default;
};

/// CutPairs holds the pairs that pruning takes out of a thesaurus, in its own entries. They are
/// those that were scored and not chosen, so whatever was not scored stays.
class CutPairs
{
public:
    /// The comparison must be one of words, and not of an ontology's relations.
    CutPairs(const Comparison& comparison, std::size_t thesaurus, std::span<const PairIndex> kept);

    /// Takes the pairs of these rules out of those that are cut.
    void spare(const std::set<SynonymRule>& rules);
    /// Whether the rule has pairs, and all of them are cut.
    bool containsAll(const SynonymRule& rule) const;
    /// The symbol for an entry as a file writes it. Nothing if the thesaurus lacked it.
    std::optional<Symbol> find(std::string_view entry) const;
    bool contains(Symbol headword, Symbol synonym) const { return partsOf(headword, synonym) != 0; }
    /// What is left of the thesaurus, or of a later version of it, in alphabetical order. The
    /// result points into `thesaurus`.
    std::vector<SpeltPair> remainderOf(const Thesaurus& thesaurus) const;

private:
    std::uint32_t partsOf(Symbol headword, Symbol synonym) const;

    std::shared_ptr<const Thesaurus> m_thesaurus;
    std::vector<WordPair> m_pairs; ///< Sorted. The flags are the parts of speech that are cut.
};

/// Some pairs of a merged thesaurus under their labels, in alphabetical order.
std::vector<SpeltPair> labelledPairs(const MergedThesaurus& merged,
                                     std::span<const PairIndex> pairs);

} // namespace termfield
