// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/token_stream.h"

#include <algorithm>

namespace termfield {
namespace {

/// Copies `count` values from `begin` on, but none of those at some places, which ascend.
template <typename Value>
void copyWithout(std::span<const Value> values, std::size_t begin, std::size_t count,
                 std::span<const std::size_t> places, std::vector<Value>& kept)
{
    kept.clear();
    kept.reserve(count);
    for (auto place = std::ranges::lower_bound(places, begin); kept.size() < count;) {
        const std::size_t end = place == places.end() ? values.size() : *place++;
        const auto run = values.subspan(begin, std::min(end - begin, count - kept.size()));
        kept.insert(kept.end(), run.begin(), run.end());
        begin = end + 1;
    }
}

} // namespace

TokenStream::TokenStream(const MergedThesaurus& merged, const Corpus& corpus,
                         const ScoringOptions& options, const Progress& progress)
    : m_corpus(corpus)
{
    WordForms wordForms(options.stopWords, options.stemming);
    if (!options.stemming.empty()) {
        stem(wordForms, progress);
    }
    join(findSignedWords(merged, corpus, unjoined(), plainForms(), wordForms, progress));
}

std::span<const Symbol> TokenStream::tokens() const
{
    if (m_joined.empty() && m_signedAt.empty()) {
        return unjoined();
    }
    std::call_once(m_isCopied, [this] { read(0, size(), m_copy); });
    return m_copy;
}

void TokenStream::read(std::size_t begin, std::size_t end, std::vector<Symbol>& forms) const
{
    copyWithout(unjoined(), toCorpus(begin), end - begin, m_joined, forms);
    for (auto word = std::ranges::lower_bound(m_signedAt, std::pair(begin, Symbol{0}));
         word != m_signedAt.end() && word->first < end; ++word) {
        forms[word->first - begin] = word->second;
    }
}

std::optional<Symbol> TokenStream::findForm(std::string_view text) const
{
    if (const auto plain = plainForms().find(text)) {
        return plain;
    }
    const auto withSigns = m_signedForms.find(text);
    return withSigns ? std::optional(plainForms().size() + *withSigns) : std::nullopt;
}

std::string_view TokenStream::formText(Symbol form) const
{
    const SymbolTable& plain = plainForms();
    return form < plain.size() ? plain[form] : m_signedForms[form - plain.size()];
}

std::size_t TokenStream::toCorpus(std::size_t token) const
{
    const auto later = std::ranges::partition_point(m_joined, [&](const std::size_t& joined) {
        return joined - static_cast<std::size_t>(&joined - m_joined.data()) <= token;
    });
    return token + (later - m_joined.begin());
}

std::size_t TokenStream::fromCorpus(std::size_t token) const
{
    return token - (std::ranges::lower_bound(m_joined, token) - m_joined.begin());
}

void TokenStream::stem(WordForms& wordForms, const Progress& progress)
{
    std::vector<Symbol> stemOfWord{m_stems.intern({})};
    for (Symbol word = 1; word < m_corpus.words.size(); ++word) {
        progress.throwIfCancelled();
        stemOfWord.push_back(m_stems.intern(wordForms.formOf(m_corpus.words[word])));
    }
    m_stemmed.resize(m_corpus.tokens.size());
    std::ranges::transform(m_corpus.tokens, m_stemmed.begin(),
                           [&](Symbol word) { return stemOfWord[word]; });
}

void TokenStream::join(const std::vector<SignedWord>& words)
{
    if (words.empty()) {
        return;
    }
    for (const SignedWord& found : words) {
        for (std::size_t token = found.begin + 1; token < found.end; ++token) {
            m_joined.push_back(token);
        }
    }
    if (!m_corpus.tags.empty()) {
        copyWithout(std::span(m_corpus.tags), 0, size(), m_joined, m_tags);
    }
    for (const SignedWord& found : words) {
        if (found.word->hasSigns()) {
            const std::string text = found.word->text();
            const auto known = findForm(text);
            m_signedAt.emplace_back(fromCorpus(found.begin),
                                    known ? *known
                                          : plainForms().size() + m_signedForms.intern(text));
        }
    }
}

} // namespace termfield
