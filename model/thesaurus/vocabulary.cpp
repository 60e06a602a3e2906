// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/vocabulary.h"

#include "model/support/ascii.h"
#include "model/thesaurus/matcher.h"
#include "model/thesaurus/stop_words.h"
#include "model/thesaurus/word_shapes.h"

#include <cmath>

namespace termfield {
namespace {

/// What is left of "&lt;" and its kin in text that comes from markup.
constexpr auto entityNames = std::to_array<std::string_view>({"lt", "gt", "amp", "quot", "nbsp"});

class VocabularyBuilder
{
public:
    using Index = Vocabulary::Index;
    using Word = Vocabulary::Word;

    VocabularyBuilder(Vocabulary& vocabulary, const Comparison& comparison, const Corpus& corpus,
                      const Progress& progress)
        : m_words(vocabulary.words), m_merged(comparison.merged), m_corpus(corpus),
          m_progress(progress), m_matcher(m_merged, corpus, comparison.options, progress),
          m_text(m_matcher.text()), m_tokens(m_text.tokens()), m_counts(m_text.formCount()),
          m_wordOf(m_text.formCount(), Vocabulary::none), m_isStop(m_text.formCount(), true)
    {
        addWords(comparison.options);
        vocabulary.singleWords = m_words.size();
        vocabulary.fitsAnywhere = m_isStop;
        for (const Word& word : m_words) {
            vocabulary.fitsAnywhere[word.forms.front()] = word.isCommon;
        }
        vocabulary.contextCount = Vocabulary::places * m_counts.size();
        for (const Symbol form : m_tokens) {
            vocabulary.isEdge.push_back(form == Corpus::edge);
        }
        addPhrases();
        describe(stemmerFor(comparison.options));
        weighContexts();
    }

private:
    bool isProse() const
    {
        constexpr std::size_t wordsOfSentence = 8;
        return m_corpus.wordCount() >= wordsOfSentence * m_corpus.sentenceCount;
    }

    void addWords(const ScoringOptions& options)
    {
        for (const Symbol form : m_tokens) {
            ++m_counts[form];
        }
        const WordForms forms(options.stopWords, {});
        std::vector<Symbol> kept;
        for (Symbol form = 1; form < m_counts.size(); ++form) {
            m_progress.throwIfCancelled(form);
            const std::string_view text = m_text.formText(form);
            // Stemming marks a stop word with "!", which no entry's words keep.
            m_isStop[form] = forms.isStopEntry(entryWordsOf(text.substr(text.starts_with('!')))) ||
                             std::ranges::count(entityNames, text) > 0;
            if (m_counts[form] >= Vocabulary::leastMentions && !m_isStop[form] && text.size() > 1 &&
                !isNumeral(text)) {
                kept.push_back(form);
            }
        }
        std::ranges::stable_sort(kept, std::greater(), [&](Symbol one) { return m_counts[one]; });
        // The commonest words of prose fit anywhere. Those of a query log matter most.
        const std::size_t common = isProse() ? std::min<std::size_t>(50, kept.size() / 100) : 0;
        for (const Symbol form : kept) {
            m_wordOf[form] = static_cast<Index>(m_words.size());
            m_words.emplace_back().forms = {form};
            m_words.back().isCommon = m_wordOf[form] < common;
        }
        for (std::uint32_t token = 0; token < m_tokens.size(); ++token) {
            if (const Index word = m_wordOf[m_tokens[token]]; word != Vocabulary::none) {
                m_words[word].mentions.push_back(token);
            }
        }
    }

    Index wordSpelt(std::string_view text) const
    {
        const auto form = m_text.findForm(text);
        return form ? m_wordOf[*form] : Vocabulary::none;
    }

    /// Finds the phrases that start with each word in turn, so that few are held at once.
    void addPhrases()
    {
        const std::size_t singleWords = m_words.size();
        for (std::size_t first = 0; first < singleWords; ++first) {
            m_progress.report(0.5 * first / singleWords);
            std::map<std::vector<Symbol>, Word> phrases;
            for (const std::uint32_t token : m_words[first].mentions) {
                collectPhrasesAt(token, phrases);
            }
            for (auto& [forms, phrase] : phrases) {
                if (phrase.mentions.size() >= Vocabulary::leastMentions) {
                    phrase.forms = forms;
                    m_words.push_back(std::move(phrase));
                }
            }
        }
    }

    /// A phrase counts if it is an entry, or if its initials or its two halves spell a word.
    void collectPhrasesAt(std::uint32_t token, std::map<std::vector<Symbol>, Word>& phrases)
    {
        constexpr std::size_t longest = 5;
        const std::string_view first = m_text.formText(m_tokens[token]);
        std::string initials(1, first.front());
        m_matcher.find(token, token + 1, m_mentions);
        for (std::size_t end = token + 2;
             end <= token + longest && m_tokens[end - 1] != Corpus::edge; ++end) {
            const Symbol last = m_tokens[end - 1];
            if (m_isStop[last]) {
                continue;
            }
            initials += m_text.formText(last).front();
            const Index spelt = wordSpelt(initials);
            const auto isCompound = [&] {
                const std::string rest(m_text.formText(last));
                return wordSpelt(std::string(first) + rest) != Vocabulary::none ||
                       wordSpelt(std::string(first) + '-' + rest) != Vocabulary::none;
            };
            if (spelt != Vocabulary::none || (end == token + 2 && isCompound()) ||
                std::ranges::count(m_mentions, end, &Mention::end) > 0) {
                Word& phrase = phrases[{m_tokens.begin() + token, m_tokens.begin() + end}];
                phrase.mentions.push_back(token);
                phrase.initials = spelt;
                phrase.definitions += endOf(phrase, end) - end;
            }
        }
    }

    /// The end of a mention, with the abbreviation that may follow it.
    std::size_t endOf(const Word& word, std::size_t end) const
    {
        return word.initials != Vocabulary::none && m_wordOf[m_tokens[end]] == word.initials
                   ? end + 1
                   : end;
    }

    std::string commonestSpelling(const Word& word, std::size_t place) const
    {
        const std::string_view form = m_text.formText(word.forms[place]);
        if (entryWordsOf(form.substr(form.starts_with('!'))).at(0).hasSigns()) {
            return std::string(form);
        }
        std::map<Symbol, std::size_t> counts;
        for (const std::uint32_t token : word.mentions | std::views::take(200)) {
            ++counts[m_corpus.tokens[m_text.toCorpus(token + place)]];
        }
        const auto count = [](const auto& entry) { return entry.second; };
        return std::string(m_corpus.words[std::ranges::max_element(counts, {}, count)->first]);
    }

    /// Whether its words are mostly used apart. "Red light" is then meant literally, and not as the
    /// idiom that a thesaurus lists.
    bool isLoosePhrase(const Word& word) const
    {
        return std::ranges::all_of(
            word.forms, [&](Symbol form) { return m_counts[form] > 20 * word.mentions.size(); });
    }

    /// Mentions that follow each other closely count as one, as with a name in a single article.
    std::size_t passagesWith(const Word& word) const
    {
        constexpr std::size_t wordsOfPage = 500;
        const std::size_t gap = std::min(wordsOfPage, m_tokens.size() / 1000);
        std::size_t passages = 0;
        for (std::size_t start = 0; const std::uint32_t token : word.mentions) {
            if (passages == 0 || token > start + gap) {
                ++passages;
                start = token;
            }
        }
        return passages;
    }

    void describe(WordForms stemmer)
    {
        const Adjacency entriesOf = Adjacency::collect(m_merged.phrases.size(), [&](auto add) {
            for (const auto [phrase, entry] : m_merged.spellings) {
                add(phrase, entry);
            }
        });
        std::map<std::string, int> formsOfStem;
        for (Symbol word = 1; isProse() && word < m_corpus.words.size(); ++word) {
            m_progress.throwIfCancelled(word);
            ++formsOfStem[stemsOf(m_corpus.words[word], stemmer)];
        }
        for (Word& word : m_words) {
            m_progress.throwIfCancelled();
            std::string phrase;
            for (std::size_t place = 0; place < word.forms.size(); ++place) {
                phrase.append(place == 0 ? "" : " ").append(m_text.formText(word.forms[place]));
                word.text.append(place == 0 ? "" : " ").append(commonestSpelling(word, place));
            }
            word.stem = stemsOf(word.text, stemmer);
            word.hasOtherForms = formsOfStem[word.stem] > 1;
            word.isIncidental = isProse() && (passagesWith(word) < Vocabulary::leastMentions ||
                                              isLoosePhrase(word));
            word.isInflection = isProse() && hasInflection(word.text, m_corpus.words);
            if (const auto known = m_merged.phrases.find(phrase)) {
                word.entries.assign(entriesOf[*known].begin(), entriesOf[*known].end());
            }
        }
    }

    std::vector<std::uint32_t> sortedContextsOf(const Word& word) const
    {
        std::vector<std::uint32_t> ids;
        for (const std::uint32_t token : word.mentions) {
            const std::size_t end = endOf(word, token + word.forms.size());
            ids.push_back(Vocabulary::places * m_tokens[token - 1]);
            ids.push_back(Vocabulary::places * m_tokens[end] + 1);
            if (m_tokens[token - 1] != Corpus::edge) {
                ids.push_back(Vocabulary::places * m_tokens[token - 2] + 2);
            }
            if (m_tokens[end] != Corpus::edge) {
                ids.push_back(Vocabulary::places * m_tokens[end + 1] + 3);
            }
        }
        std::ranges::sort(ids);
        return ids;
    }

    void weighContexts()
    {
        // Mutual information overrates rare contexts, and this usual power tempers that.
        std::vector<double> chances(m_counts.size());
        std::ranges::transform(m_counts, chances.begin(),
                               [](double n) { return std::pow(n, 0.75); });
        const double all = std::accumulate(chances.begin(), chances.end(), 0.0);
        for (std::size_t done = 0; Word& word : m_words) {
            m_progress.report(0.5 + 0.5 * done++ / m_words.size());
            for (const std::uint32_t id : sortedContextsOf(word)) {
                if (word.contexts.empty() || word.contexts.back().id != id) {
                    word.contexts.push_back({id});
                }
                ++word.contexts.back().count;
            }
            double squares = 0;
            for (auto& [id, count, weight] : word.contexts) {
                const double expected =
                    word.mentions.size() * chances[id / Vocabulary::places] / all;
                weight = static_cast<float>(std::max(std::log(count / expected), 0.0));
                squares += weight * weight;
            }
            for (Vocabulary::Context& context : word.contexts) {
                context.weight /= squares > 0 ? static_cast<float>(std::sqrt(squares)) : 1;
            }
        }
    }

    std::vector<Word>& m_words;
    const MergedThesaurus& m_merged;
    const Corpus& m_corpus;
    const Progress& m_progress;
    Matcher m_matcher;
    const TokenStream& m_text;
    std::span<const Symbol> m_tokens;
    // These three are by form.
    std::vector<std::size_t> m_counts;
    std::vector<Index> m_wordOf;
    std::vector<bool> m_isStop;
    std::vector<Mention> m_mentions;
};

} // namespace

Vocabulary::Vocabulary(const Comparison& comparison, const Corpus& corpus, const Progress& progress)
{
    const VocabularyBuilder builder(*this, comparison, corpus, progress);
}

std::string stemsOf(std::string_view phrase, WordForms& stemmer)
{
    std::string stems;
    while (!phrase.empty()) {
        stems += stemmer.formOf(takeUntil(phrase, ' ')) + ' ';
    }
    return stems;
}

WordForms stemmerFor(const ScoringOptions& options)
{
    const std::string language =
        options.stemming.empty() ? languageOfStopWords(options.stopWords) : options.stemming;
    return {{}, language.empty() ? "english" : language};
}

} // namespace termfield
