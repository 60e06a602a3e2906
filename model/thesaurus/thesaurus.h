// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/support/progress.h"
#include "model/thesaurus/part_of_speech.h"

namespace termfield {

/// An ordered pair of entries, with a set of bits whose meaning is its owner's.
struct WordPair {
    Symbol headword = 0;
    Symbol synonym = 0;
    std::uint32_t flags = 0;
};

/// The distinct pairs, sorted by headword and synonym, with the flags of equal pairs united.
std::vector<WordPair> mergedPairs(const std::vector<WordPair>& pairs, Symbol entryCount,
                                  const Progress& progress = {});

/// A thesaurus as its file has it, in lower case. Immutable.
struct Thesaurus {
    struct Size {
        std::size_t headwords = 0;
        std::size_t pairs = 0;
    };

    /// A Solr synonym file as it was read, which pruning edits. Pairs cannot tell a rule that
    /// replaces a word from one that expands it.
    struct SolrFile {
        std::string bytes;    ///< Decompressed.
        std::string encoding; ///< Empty for UTF-8.
        bool expandsLists = true;
    };

    std::string name;
    SymbolTable entries;
    /// Each entry with its capitals. Empty unless the file has the same capitals every time.
    std::vector<std::string> capitalised;
    /// The distinct pairs, sorted, without self-pairs. The flags are the parts of speech.
    std::vector<WordPair> pairs;
    /// Set if the pairs are this ontology's names and synonyms.
    std::shared_ptr<const Ontology> ontology;
    std::optional<SolrFile> solrFile;

    Size size() const;
    std::string_view asWritten(Symbol entry) const
    {
        return capitalised[entry].empty() ? entries[entry] : capitalised[entry];
    }
    /// The size when each part of speech counts apart. Nothing if the file has none.
    std::optional<Size> sizeByPartOfSpeech() const;
};

class ThesaurusBuilder
{
public:
    /// The limit, over ten times Moby's. A short file can reach it, since n words give n² pairs.
    static constexpr std::size_t maxPairs = 30'000'000;
    class TooLarge : public std::exception
    {
    };

    /// Takes the headwords and synonyms of each call as they are given.
    using Listener =
        std::function<void(std::span<const std::string>, std::span<const std::string>)>;

    /// With a listener, nothing is kept.
    explicit ThesaurusBuilder(Listener listener = {}) : m_listener(std::move(listener)) {}

    // These pass over empty entries and self-pairs, and throw TooLarge.
    void addPair(std::string_view headword, std::string_view synonym,
                 PartOfSpeech part = PartOfSpeech::Unknown);
    /// Pairs each headword with each synonym.
    void addPairs(std::span<const std::string> headwords, std::span<const std::string> synonyms,
                  PartOfSpeech part = PartOfSpeech::Unknown);
    void addGroup(std::span<const std::string> group, PartOfSpeech part = PartOfSpeech::Unknown)
    {
        addPairs(group, group, part);
    }

    Thesaurus build() &&;

private:
    std::vector<Symbol> intern(std::span<const std::string> entries);

    Listener m_listener;
    Thesaurus m_thesaurus;
};

/// An ontology's synonyms as a thesaurus. A term's name and exact synonyms form a group. Related
/// synonyms pair with the name alone, and so do broad and narrow ones if `includesLooser`. Throws
/// ThesaurusBuilder::TooLarge.
Thesaurus thesaurusOf(std::shared_ptr<const Ontology> ontology, bool includesLooser);

} // namespace termfield
