// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/token_stream.h"

#include <algorithm>

namespace termfield {
namespace {

/// A copy without the values at some places, which are in ascending order.
template <typename Value>
std::vector<Value> withoutPlaces(std::span<const Value> values, std::span<const std::size_t> places)
{
    std::vector<Value> kept;
    kept.reserve(values.size() - places.size());
    auto next = values.begin();
    for (const std::size_t place : places) {
        kept.insert(kept.end(), next, values.begin() + place);
        next = values.begin() + place + 1;
    }
    kept.insert(kept.end(), next, values.end());
    return kept;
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
    join(findSignedWords(merged, corpus, tokens(), plainForms(), wordForms, progress));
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
    m_tokens.resize(m_corpus.tokens.size());
    std::ranges::transform(m_corpus.tokens, m_tokens.begin(),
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
    m_tokens = withoutPlaces(tokens(), m_joined);
    if (!m_corpus.tags.empty()) {
        m_tags = withoutPlaces(tags(), m_joined);
    }
    for (const SignedWord& found : words) {
        if (found.word->hasSigns()) {
            const std::string text = found.word->text();
            const auto known = findForm(text);
            m_tokens[fromCorpus(found.begin)] =
                known ? *known : plainForms().size() + m_signedForms.intern(text);
        }
    }
}

} // namespace termfield
