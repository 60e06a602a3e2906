// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus.h"

#include "model/support/ascii.h"
#include "model/thesaurus/words.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace termfield {
namespace {

/// It is the first of the gaps' texts, and so needs no look-up.
constexpr std::string_view commonestGap = ". ";

} // namespace

CorpusBuilder::CorpusBuilder()
{
    m_corpus.tokens.push_back(m_corpus.words.intern({}));
    m_corpus.gapTexts.intern(commonestGap);
}

void CorpusBuilder::expectBytes(std::size_t bytes)
{
    // Room that is never used is never given memory. Still, a folder may be mostly not text.
    constexpr std::size_t bytesPerToken = 4;
    constexpr std::size_t mostTokens = 1 << 28;
    m_corpus.tokens.reserve(std::min(bytes / bytesPerToken, mostTokens));
    constexpr std::size_t tokensPerGap = 4;
    m_corpus.gaps.reserve(m_corpus.tokens.capacity() / tokensPerGap);
}

void CorpusBuilder::beginDocument(std::string name)
{
    endSentence();
    m_nextDocument = std::move(name);
}

void CorpusBuilder::addWord(std::string_view folded)
{
    if (m_nextDocument) {
        m_corpus.documents.push_back({std::move(*m_nextDocument), m_corpus.tokens.size()});
        m_nextDocument.reset();
    }
    m_corpus.tokens.push_back(m_corpus.words.intern(folded));
}

void CorpusBuilder::extendGap(std::string_view text)
{
    // Only its ends can belong to a word, so a long one loses its middle.
    constexpr std::size_t endBytes = 32;
    m_gap.append(text).push_back(' ');
    if (m_gap.size() > 4 * endBytes) {
        m_gap.replace(endBytes, m_gap.size() - 2 * endBytes, " ");
    }
}

inline void CorpusBuilder::closeGap(std::string_view text, std::size_t token,
                                    std::string_view nextWord)
{
    const std::string_view gap = m_gap.empty() ? text : m_gap.append(text);
    const auto isSign = [](char c) { return c != ' ' && c != ',' && c != '\n'; };
    if (gap == "," || std::ranges::any_of(gap, isSign)) {
        const Symbol symbol = gap == commonestGap ? 0 : m_corpus.gapTexts.intern(gap);
        m_corpus.gaps.push_back({token, symbol, m_gapIsBreak, startsWithCapital(nextWord)});
    }
    m_gap.clear();
    m_gapIsBreak = false;
}

void CorpusBuilder::quote(std::string_view text)
{
    if (m_quotedBytes + m_sentence.size() <= maxQuotedBytes) {
        m_sentence += text;
    }
}

void CorpusBuilder::addText(std::string_view text)
{
    WordScanner scanner(text);
    std::size_t quotedUpTo = 0;
    std::size_t wordEnd = 0;
    // Words wait a little for their turn, while their places in the table arrive from memory.
    std::array<std::string_view, 32> waiting;
    std::size_t count = 0;
    const auto addWaiting = [&] {
        for (const std::string_view word : std::span(waiting).first(std::exchange(count, 0))) {
            addWord(word);
        }
    };
    for (auto found = scanner.next(); found != WordScanner::Found::Nothing;
         found = scanner.next()) {
        if (found == WordScanner::Found::Word) {
            if (const std::size_t begin = scanner.begin();
                begin != wordEnd + 1 || text[wordEnd] != ' ' || wordEnd == 0) {
                closeGap(text.substr(wordEnd, begin - wordEnd), m_corpus.tokens.size() + count,
                         text.substr(begin));
            }
            wordEnd = scanner.end();
            m_corpus.words.prefetch(waiting[count++] = scanner.folded());
            if (count == waiting.size() || !scanner.isAsWritten()) {
                addWaiting();
            }
        } else {
            addWaiting();
            quote(text.substr(quotedUpTo, scanner.end() - quotedUpTo));
            quotedUpTo = scanner.end();
            closeSentence();
        }
    }
    addWaiting();
    extendGap(text.substr(wordEnd));
    quote(text.substr(quotedUpTo));
    if (!text.ends_with('\n')) {
        quote(" ");
    }
}

void CorpusBuilder::addTagged(std::string_view token, PartOfSpeech part)
{
    m_corpus.tags.resize(m_corpus.tokens.size(), PartOfSpeech::Unknown);
    std::size_t wordEnd = 0;
    for (WordScanner scanner(token); scanner.nextWord();) {
        closeGap(token.substr(wordEnd, scanner.begin() - wordEnd), m_corpus.tokens.size(),
                 token.substr(scanner.begin()));
        wordEnd = scanner.end();
        addWord(scanner.folded());
        m_corpus.tags.push_back(part);
    }
    extendGap(token.substr(wordEnd));
    quote(token);
    quote(" ");
}

void CorpusBuilder::endSentence()
{
    m_gapIsBreak = true;
    closeSentence();
}

void CorpusBuilder::closeSentence()
{
    if (m_corpus.tokens.back() != Corpus::edge) {
        m_corpus.tokens.push_back(Corpus::edge);
        ++m_corpus.sentenceCount;
        m_quotedBytes += m_sentence.size();
        if (m_quotedBytes <= maxQuotedBytes) {
            m_corpus.quotes.push_back(m_corpus.quoteText.keep(m_sentence));
        }
    }
    m_sentence.clear();
}

void CorpusBuilder::addParagraph(std::string_view text)
{
    // A blank line inside the text ends a sentence, as it does in a text file.
    while (!text.empty()) {
        const std::string_view line = takeUntil(text, '\n');
        if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
            endSentence();
        }
        addText(line);
    }
    endSentence();
}

Corpus CorpusBuilder::build() &&
{
    endSentence();
    closeGap({}, m_corpus.tokens.size(), {});
    if (!m_corpus.tags.empty()) {
        m_corpus.tags.resize(m_corpus.tokens.size(), PartOfSpeech::Unknown);
    }
    return std::move(m_corpus);
}

} // namespace termfield
