// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/token_stream.h"
#include "model/thesaurus/words.h"

#include <algorithm>

namespace termfield {
namespace {

bool hasStop(std::string_view signs)
{
    return WordScanner(signs).next() == WordScanner::Found::SentenceEnd;
}

/// Whether a gap starts with a word's last signs. "c++" does not end in "+", and the dash in
/// "HER2–positive" joins two words.
bool startsWithSigns(std::string_view gap, std::string_view signs)
{
    if (signs.empty() || !gap.starts_with(signs)) {
        return signs.empty();
    }
    return gap == signs ? std::string_view("-.'").find(signs.back()) == std::string_view::npos
                        : signs.back() == '.' || gap[signs.size()] != signs.back();
}

/// Whether a gap ends with a word's first signs. "example.net" does not hold ".net".
bool endsWithSigns(std::string_view gap, std::string_view signs)
{
    return signs.empty() || (gap.size() > signs.size() && gap.ends_with(signs) &&
                             gap[gap.size() - signs.size() - 1] != signs.front());
}

class SignedWordFinder
{
public:
    SignedWordFinder(const Corpus& corpus, std::span<const Symbol> forms)
        : m_corpus(corpus), m_tokens(corpus.tokens), m_forms(forms)
    {
        std::ranges::transform(corpus.gapTexts, std::back_inserter(m_gapSigns), normalisedSigns);
    }

    /// An entry is passed over if the corpus lacks one of its words.
    void addEntry(const EntryWords& entry, const MergedThesaurus& merged,
                  const SymbolTable& formTable, WordForms& wordForms)
    {
        auto anchor = std::ranges::find_if(entry, &EntryWord::hasSigns);
        if (anchor == entry.end()) {
            anchor = std::ranges::find_if(entry, &EntryWord::hasOptionalStop);
        }
        const auto anchorWord = m_corpus.words.find(anchor->parts.front().word);
        if (!anchorWord) {
            return;
        }
        Pattern pattern{&entry, {}, static_cast<std::size_t>(anchor - entry.begin())};
        for (const EntryWord& word : entry) {
            for (const EntryWord::Part& part : word.parts) {
                const auto symbol = word.hasSigns() ? m_corpus.words.find(part.word)
                                                    : formTable.find(wordForms.formOf(part.word));
                if (!symbol) {
                    return;
                }
                pattern.symbols.push_back(*symbol);
            }
        }
        pattern.isAlsoListedBare =
            anchor->hasOnlyFullStop() &&
            merged.phrases.find(wordForms.formOf(anchor->parts.front().word)).has_value();
        const bool leads = !anchor->leadingSigns.empty();
        const std::string_view after =
            anchor->hasOptionalStop ? "." : std::string_view(anchor->parts.front().signs);
        pattern.sign = leads ? anchor->leadingSigns.back() : after.front();
        (leads ? m_afterSigns : m_beforeSigns)
            .emplace_back(*anchorWord, static_cast<std::uint32_t>(m_patterns.size()));
        m_patterns.push_back(std::move(pattern));
    }

    std::vector<SignedWord> find(const Progress& progress)
    {
        const Adjacency beforeSigns(m_corpus.words.size(), m_beforeSigns);
        const Adjacency afterSigns(m_corpus.words.size(), m_afterSigns);
        const auto matchAt = [this](std::size_t token, const Adjacency& patternsOf, char sign) {
            if (sign == ' ') {
                return;
            }
            for (const std::uint32_t index : patternsOf[m_tokens[token]]) {
                const Pattern& pattern = m_patterns[index];
                if (pattern.sign == sign && hasNextWord(pattern, token)) {
                    match(pattern, token);
                }
            }
        };
        for (std::size_t step = 0; const Corpus::Gap& gap : m_corpus.gaps) {
            m_nearGap = step;
            progress.throwIfCancelled(step++);
            const std::string& signs = m_gapSigns[gap.text];
            matchAt(wordBefore(gap.token), beforeSigns, signs.front());
            if (gap.token < m_tokens.size()) {
                matchAt(gap.token, afterSigns, signs.back());
            }
        }
        return longestMatches();
    }

private:
    struct Pattern {
        const EntryWords* entry = nullptr;
        /// By part: the corpus's word if it has signs, and otherwise its form.
        std::vector<Symbol> symbols;
        std::size_t wordsBeforeSigns = 0;
        char sign = 0;                 ///< The one that touches the first word with signs.
        bool isAlsoListedBare = false; ///< As "wash" is beside "Wash.".
    };

    struct Match {
        SignedWord place;
        std::size_t entryLength = 0;
    };

    std::size_t wordAfter(std::size_t token) const
    {
        return token + (m_tokens[token + 1] == Corpus::edge ? 2 : 1);
    }

    /// 0 if there is none.
    std::size_t wordBefore(std::size_t token) const
    {
        return token < 2 ? 0 : token - (m_tokens[token - 1] == Corpus::edge ? 2 : 1);
    }

    /// A quick test that most places fail, before any gap is looked up.
    bool hasNextWord(const Pattern& pattern, std::size_t anchor) const
    {
        const std::size_t part = pattern.wordsBeforeSigns + 1;
        const std::size_t next = wordAfter(anchor);
        return part == pattern.symbols.size() ||
               (next < m_tokens.size() && (m_tokens[next] == pattern.symbols[part] ||
                                           m_forms[next] == pattern.symbols[part]));
    }

    /// Null if the corpus kept no gap there.
    const Corpus::Gap* gapBefore(std::size_t token) const
    {
        const std::vector<Corpus::Gap>& gaps = m_corpus.gaps;
        std::size_t index = m_nearGap;
        while (index > 0 && gaps[index].token > token) {
            --index;
        }
        while (index + 1 < gaps.size() && gaps[index].token < token) {
            ++index;
        }
        return gaps[index].token == token ? &gaps[index] : nullptr;
    }

    std::string_view signsBefore(std::size_t token) const
    {
        const Corpus::Gap* gap = gapBefore(token);
        return gap ? std::string_view(m_gapSigns[gap->text]) : " ";
    }

    /// The last token of the word, if the word stands at `token`.
    std::optional<std::size_t> matchWord(const EntryWord& word, std::span<const Symbol> symbols,
                                         std::size_t token) const
    {
        const std::span<const Symbol> tokens = word.hasSigns() ? m_tokens : m_forms;
        const std::size_t first = token;
        for (std::size_t part = 0; token < tokens.size() && tokens[token] == symbols[part];
             ++part) {
            const std::string_view gap = signsBefore(wordAfter(token));
            if (part + 1 == word.parts.size()) {
                const bool fits = startsWithSigns(gap, word.parts[part].signs) &&
                                  endsWithSigns(signsBefore(first), word.leadingSigns);
                return fits ? std::optional(token) : std::nullopt;
            }
            if (gap != word.parts[part].signs) {
                break;
            }
            token = wordAfter(token);
        }
        return std::nullopt;
    }

    /// Whether a stop follows most of the word's mentions, as it does "Prof" and not "wash".
    bool isAbbreviation(Symbol word)
    {
        if (m_stopBalance.empty()) {
            m_stopBalance.resize(m_corpus.words.size());
            for (std::size_t token = 1; token < m_tokens.size(); ++token) {
                m_stopBalance[m_tokens[token - 1]] += m_tokens[token] == Corpus::edge ? 1 : -1;
            }
        }
        return m_stopBalance[word] > 0;
    }

    /// Whether the sentence goes on after a word that the corpus has as the last of one. A name may
    /// follow an abbreviation, but "The" or "It" starts a sentence.
    bool sentenceGoesOn(const EntryWord& word, std::size_t last, bool endsEntry)
    {
        const std::string_view own =
            word.hasOptionalStop ? "." : std::string_view(word.parts.back().signs);
        const Corpus::Gap* gap = gapBefore(last + 2);
        if (!gap || gap->isBreak || !m_gapSigns[gap->text].starts_with(own) ||
            hasStop(std::string_view(m_gapSigns[gap->text]).substr(own.size()))) {
            return false;
        }
        if (!endsEntry || !gap->precedesCapital) {
            return true;
        }
        return (word.parts.size() > 1 || isAbbreviation(m_tokens[last])) &&
               std::ranges::count(englishStopWords(), m_corpus.words[m_tokens[last + 2]]) == 0;
    }

    void match(const Pattern& pattern, std::size_t anchor)
    {
        const std::size_t known = m_matches.size();
        std::size_t token = anchor;
        for (std::size_t word = 0; word < pattern.wordsBeforeSigns; ++word) {
            token = wordBefore(token);
        }
        std::span<const Symbol> symbols = pattern.symbols;
        for (const EntryWord& word : *pattern.entry) {
            const auto last = matchWord(word, symbols, token);
            const bool isAtEdge =
                last && word.isPunctuated() && m_tokens[*last + 1] == Corpus::edge;
            const bool goesOn =
                isAtEdge && sentenceGoesOn(word, *last, &word == &pattern.entry->back());
            if (!last || (pattern.isAlsoListedBare && isAtEdge && !goesOn)) {
                m_matches.resize(known);
                return;
            }
            const std::size_t end = *last + (goesOn ? 2 : 1);
            if (word.isPunctuated()) {
                m_matches.push_back({{token, end, &word}, pattern.entry->size()});
            }
            token = end;
            symbols = symbols.subspan(word.parts.size());
        }
    }

    std::vector<SignedWord> longestMatches()
    {
        const auto length = [](const Match& match) {
            const EntryWord& word = *match.place.word;
            return std::tuple(word.parts.size(), match.entryLength,
                              word.leadingSigns.size() + word.parts.back().signs.size());
        };
        std::ranges::stable_sort(m_matches, [&](const Match& a, const Match& b) {
            return a.place.begin == b.place.begin ? length(a) > length(b)
                                                  : a.place.begin < b.place.begin;
        });
        std::vector<SignedWord> words;
        for (const Match& match : m_matches) {
            if (words.empty() || words.back().end <= match.place.begin) {
                words.push_back(match.place);
            }
        }
        return words;
    }

    const Corpus& m_corpus;
    std::span<const Symbol> m_tokens;
    std::span<const Symbol> m_forms;
    std::vector<std::string> m_gapSigns; ///< By symbol of Corpus::gapTexts.
    std::vector<Pattern> m_patterns;
    // Each pattern under its first word with signs, by the side on which the signs stand.
    std::vector<Adjacency::Pair> m_beforeSigns;
    std::vector<Adjacency::Pair> m_afterSigns;
    std::vector<std::int64_t> m_stopBalance;
    std::vector<Match> m_matches;
    std::size_t m_nearGap = 0;
};

} // namespace

std::vector<SignedWord> findSignedWords(const MergedThesaurus& merged, const Corpus& corpus,
                                        std::span<const Symbol> forms, const SymbolTable& formTable,
                                        WordForms& wordForms, const Progress& progress)
{
    if (merged.signedEntries.empty()) {
        return {};
    }
    SignedWordFinder finder(corpus, forms);
    for (const EntryWords& entry : merged.signedEntries) {
        progress.throwIfCancelled();
        finder.addEntry(entry, merged, formTable, wordForms);
    }
    return finder.find(progress);
}

} // namespace termfield
