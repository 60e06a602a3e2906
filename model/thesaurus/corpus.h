// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/symbol_table.h"
#include "model/thesaurus/part_of_speech.h"

#include <string>

namespace termfield {

/// A row of a user's own table of f_i and p_ij.
struct ImportedWeight {
    std::string headword;
    std::string synonym; ///< Empty in a row that gives only f.
    PartOfSpeech part = PartOfSpeech::Unknown;
    double f = 0;
    double p = 0;
};

/// A Corpus is tokenised text, which can be scored against any thesauri without reading it again;
/// or else a table of weights that stands in for text. Immutable.
struct Corpus {
    /// The token before and after every sentence.
    static constexpr Symbol edge = 0;

    struct Document {
        std::string name;
        std::size_t firstToken = 0;
    };

    /// A Gap is the punctuation between two words, where that is more than spaces and commas. It is
    /// kept because only the thesauri tell whether a sign is part of a word.
    /// It is packed, because a gigabyte of text has many millions.
    struct Gap {
        std::uint64_t token : 34 = 0; ///< The word after it, or else the number of tokens.
        std::uint64_t text : 28 = 0;  ///< In gapTexts.
        bool isBreak : 1 = false;     ///< The sentence ends here whatever the signs mean.
        bool precedesCapital : 1 = false;
    };

    std::string name;
    SymbolTable words; ///< Folded.
    std::vector<Symbol> tokens;
    std::vector<PartOfSpeech> tags; ///< By token. Empty unless some of the text is tagged.
    std::vector<Gap> gaps;          ///< In order.
    SymbolTable gapTexts;
    std::vector<Document> documents;
    std::size_t sentenceCount = 0;
    /// The first sentences as they were written, for quoting.
    std::vector<std::string_view> quotes;
    TextArena quoteText;
    std::vector<ImportedWeight> importedWeights;

    bool isImported() const { return !importedWeights.empty(); }
    std::size_t wordCount() const { return tokens.empty() ? 0 : tokens.size() - sentenceCount - 1; }
};

/// A CorpusBuilder tokenises text into a Corpus.
class CorpusBuilder
{
public:
    /// The most text that is kept as written. Later sentences are quoted from their folded words.
    static constexpr std::size_t maxQuotedBytes = 32 << 20;

    CorpusBuilder();

    /// A hint of how much text will come, which saves moving the tokens as they grow.
    void expectBytes(std::size_t bytes);
    /// Starts a document. One without a word is not kept.
    void beginDocument(std::string name);
    /// Adds text, which must end between words. Only closing punctuation ends a sentence.
    void addText(std::string_view text);
    /// Adds one token of tagged text, in which punctuation ends no sentence.
    void addTagged(std::string_view token, PartOfSpeech part);
    void endSentence();
    void addParagraph(std::string_view text);

    Corpus build() &&;

private:
    void addWord(std::string_view folded);
    void extendGap(std::string_view text);
    void closeGap(std::string_view text, std::size_t token, std::string_view nextWord);
    void closeSentence();
    void quote(std::string_view text);

    Corpus m_corpus;
    std::optional<std::string> m_nextDocument = std::string();
    std::string m_sentence;
    std::string m_gap = " "; ///< What earlier texts had after their last word.
    bool m_gapIsBreak = false;
    std::size_t m_quotedBytes = 0;
};

} // namespace termfield
