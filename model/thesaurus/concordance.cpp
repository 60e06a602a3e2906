// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/concordance.h"

#include "model/support/ascii.h"
#include "model/thesaurus/matcher.h"
#include "model/thesaurus/words.h"

#include <set>
#include <utility>

namespace termfield {
namespace {

/// A mention, with the number of its sentence in the corpus.
struct Found {
    Mention mention;
    std::size_t sentence = 0;
};

/// The text of some tokens that start a sentence. They are several of the corpus's sentences where
/// a stop belongs to an entry.
std::string textOf(const Corpus& corpus, std::span<const Symbol> tokens, std::size_t sentence)
{
    const std::size_t last = sentence + std::ranges::count(tokens, Corpus::edge);
    std::string text;
    if (last < corpus.quotes.size()) {
        for (; sentence <= last; ++sentence) {
            text += corpus.quotes[sentence];
        }
        return text;
    }
    for (const Symbol token : tokens) {
        text.append(corpus.words[token]).append(token == Corpus::edge ? "" : " ");
    }
    return text;
}

/// The signs before and after the words of a form.
std::pair<std::string, std::string> outerSigns(std::string_view form)
{
    const EntryWords words = entryWordsOf(form);
    return words.empty() ? std::pair<std::string, std::string>()
                         : std::pair(words.front().leadingSigns, words.back().parts.back().signs);
}

Quote quoteOf(const Corpus& corpus, const TokenStream& stream, const Found& found)
{
    const std::span<const Symbol> forms = stream.tokens();
    const Mention& mention = found.mention;
    std::size_t first = mention.begin;
    while (forms[first - 1] != Corpus::edge) {
        --first;
    }
    const auto corpusTokensUpTo = [&](std::size_t end) {
        const std::size_t begin = stream.toCorpus(first);
        return std::span(corpus.tokens).subspan(begin, stream.toCorpus(end) - begin);
    };
    const auto wordsUpTo = [&](std::size_t end) {
        const auto tokens = corpusTokensUpTo(end);
        return tokens.size() - std::ranges::count(tokens, Corpus::edge);
    };
    const auto edge = std::ranges::find(forms.subspan(mention.end), Corpus::edge);
    const std::string sentence =
        textOf(corpus, corpusTokensUpTo(edge - forms.begin()), found.sentence);
    const std::string_view text = sentence;

    std::vector<std::pair<std::size_t, std::size_t>> words;
    for (WordScanner scanner(text); scanner.nextWord();) {
        words.emplace_back(scanner.begin(), scanner.end());
    }
    constexpr std::size_t reach = 12;
    const std::size_t firstWord = wordsUpTo(mention.begin);
    const std::size_t lastWord = wordsUpTo(mention.end) - 1;
    const bool cutsStart = firstWord > reach;
    const bool cutsEnd = lastWord + reach + 1 < words.size();
    const auto between = [text](std::size_t from, std::size_t to) {
        return std::string(text.substr(from, to - from));
    };
    std::size_t begin = words.at(firstWord).first;
    std::size_t end = words.at(lastWord).second;
    const std::string leading = outerSigns(stream.formText(forms[mention.begin])).first;
    const std::string trailing = outerSigns(stream.formText(forms[mention.end - 1])).second;
    begin -= text.substr(0, begin).ends_with(leading) ? leading.size() : 0;
    end += text.substr(end).starts_with(trailing) ? trailing.size() : 0;
    auto document = std::ranges::upper_bound(corpus.documents, stream.toCorpus(mention.begin), {},
                                             &Corpus::Document::firstToken);
    // The repeats of a table's row have no names of their own.
    while (document - corpus.documents.begin() > 1 && std::prev(document)->name.empty()) {
        --document;
    }
    return {cutsStart ? "… " + between(words[firstWord - reach].first, begin) : between(0, begin),
            between(begin, end),
            cutsEnd ? between(end, words[lastWord + reach].second) + " …"
                    : between(end, text.size()),
            std::prev(document)->name};
}

std::vector<Quote> spreadOut(const Corpus& corpus, const TokenStream& stream,
                             std::span<const Found> all, std::size_t count)
{
    std::vector<Quote> quotes;
    count = std::min(count, all.size());
    quotes.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        quotes.push_back(quoteOf(corpus, stream, all[(2 * index + 1) * all.size() / (2 * count)]));
    }
    return quotes;
}

/// A SharedPlace is a context or a sentence, with the mentions in it of the headword (0) and the
/// synonym (1).
struct SharedPlace {
    std::array<const Found*, 2> first{};
    std::array<double, 2> count{};
};

/// The places in which both occur, the most informative first.
std::vector<SharedPlace> sharedPlaces(const std::array<std::vector<Found>, 2>& found,
                                      bool bySentence, const Progress& progress)
{
    std::map<std::pair<std::size_t, Symbol>, SharedPlace> places;
    for (std::size_t side = 0; side < found.size(); ++side) {
        for (const Found& one : found[side]) {
            progress.throwIfCancelled();
            SharedPlace& place = bySentence ? places[{one.sentence, 0}]
                                            : places[{one.mention.before, one.mention.after}];
            place.first[side] = place.count[side]++ == 0 ? &one : place.first[side];
        }
    }
    std::vector<SharedPlace> shared;
    for (const auto& [key, place] : places) {
        if (place.first[0] && place.first[1]) {
            shared.push_back(place);
        }
    }
    // A context with a word on both sides tells more than the edge of a sentence.
    std::ranges::stable_sort(shared, std::greater(), [](const SharedPlace& place) {
        const Mention& mention = place.first[0]->mention;
        return std::pair(mention.before != Corpus::edge && mention.after != Corpus::edge,
                         place.count[0] * place.count[1]);
    });
    return shared;
}

/// A keyword's mentions with the same two words on each side: the first, and their number.
struct KeywordUse {
    Mention first;
    std::size_t times = 0;
};

std::vector<KeywordUse> usesOf(std::string_view phrase, const TokenStream& stream)
{
    std::vector<Symbol> wanted;
    while (!phrase.empty()) {
        wanted.push_back(stream.findForm(takeUntil(phrase, ' ')).value_or(stream.formCount()));
    }
    const std::span<const Symbol> forms = stream.tokens();
    std::map<std::array<Symbol, 4>, std::size_t> known;
    std::vector<KeywordUse> uses;
    for (auto found = std::ranges::search(forms, wanted); !found.empty();
         found = std::ranges::search(std::span(found.begin() + 1, forms.end()), wanted)) {
        const auto begin = static_cast<std::size_t>(found.begin() - forms.begin());
        const std::size_t end = begin + wanted.size();
        const Symbol before = forms[begin - 1];
        const Symbol after = forms[end];
        const std::array around{before == Corpus::edge ? before : forms[begin - 2], before, after,
                                after == Corpus::edge ? after : forms[end + 1]};
        const auto [place, isNew] = known.try_emplace(around, uses.size());
        if (isNew) {
            uses.push_back({{0, begin, end, before, after}});
        }
        ++uses[place->second].times;
    }
    return uses;
}

} // namespace

Concordance concordanceOf(const Comparison& comparison, std::size_t corpus, Entry headword,
                          std::optional<Entry> synonym, std::size_t count, const Progress& progress)
{
    const Corpus& text = *comparison.corpora[corpus].corpus;
    const Matcher matcher(comparison.merged, text, comparison.options, progress,
                          std::array{headword, synonym.value_or(headword)});
    std::array<std::vector<Found>, 2> found;
    std::vector<Mention> mentions;
    const TokenStream& stream = matcher.text();
    const std::span<const Symbol> forms = stream.tokens();
    std::size_t sentence = 0;
    auto counted = text.tokens.begin() + 1;
    for (std::size_t begin = 1, end = 1; end < forms.size(); ++end) {
        if (forms[end] == Corpus::edge) {
            progress.throwIfCancelled();
            matcher.find(begin, end, mentions);
            for (const Mention& mention : mentions) {
                const auto start = text.tokens.begin() + stream.toCorpus(begin);
                sentence += std::count(std::exchange(counted, start), start, Corpus::edge);
                found[mention.entry == headword ? 0 : 1].push_back({mention, sentence});
            }
            begin = end + 1;
        }
    }
    Concordance concordance;
    const auto shared =
        sharedPlaces(found, comparison.options.estimator == Estimator::Relations, progress);
    for (const SharedPlace& place : std::span(shared).first(std::min(count, shared.size()))) {
        concordance.shared.emplace_back(quoteOf(text, stream, *place.first[0]),
                                        quoteOf(text, stream, *place.first[1]));
    }
    if (shared.empty()) {
        concordance.ofHeadword = spreadOut(text, stream, found[0], count);
        concordance.ofSynonym = spreadOut(text, stream, found[1], count);
    }
    return concordance;
}

std::vector<KeywordLines> keywordsInContext(const Comparison& comparison, std::size_t corpus,
                                            std::span<const std::string> keywords,
                                            std::size_t count, const Progress& progress)
{
    const Corpus& text = *comparison.corpora[corpus].corpus;
    const TokenStream stream(comparison.merged, text, comparison.options, progress);
    WordForms forms(comparison.options.stopWords, comparison.options.stemming);
    std::vector<std::vector<KeywordUse>> uses;
    // The keywords that have each word before them, and after them.
    std::array<std::map<Symbol, std::set<std::size_t>>, 2> beside;
    for (const std::string& keyword : keywords) {
        progress.throwIfCancelled();
        for (const KeywordUse& use : uses.emplace_back(usesOf(phraseOf(keyword, forms), stream))) {
            beside[0][use.first.before].insert(uses.size());
            beside[1][use.first.after].insert(uses.size());
        }
    }
    const auto isShared = [&](std::size_t side, Symbol form) {
        return form != Corpus::edge && beside[side][form].size() > 1;
    };
    // A shared "the" says less than a shared noun.
    const auto worth = [&](std::size_t side, Symbol form) {
        const std::string_view word = stream.formText(form);
        const auto isStopWord = [&] {
            return word.starts_with('!') || phraseOf(word, forms).empty();
        };
        return isShared(side, form) ? 3 - 2 * int{isStopWord()} : 0;
    };
    std::vector<KeywordLines> all;
    for (const std::vector<KeywordUse>& own : uses) {
        KeywordLines& found = all.emplace_back();
        std::multimap<std::pair<int, std::size_t>, Mention, std::greater<>> ranked;
        for (const auto& [first, times] : own) {
            progress.throwIfCancelled();
            ranked.emplace(std::pair(worth(0, first.before) + worth(1, first.after), times), first);
        }
        for (const auto& [rank, mention] : ranked | std::views::take(count)) {
            std::size_t start = mention.begin;
            while (stream.tokens()[start - 1] != Corpus::edge) {
                --start;
            }
            const auto earlier = std::span(text.tokens).first(stream.toCorpus(start)).subspan(1);
            const auto sentence =
                static_cast<std::size_t>(std::ranges::count(earlier, Corpus::edge));
            found.lines.push_back({quoteOf(text, stream, {mention, sentence}), rank.second,
                                   isShared(0, mention.before), isShared(1, mention.after)});
        }
    }
    return all;
}

} // namespace termfield
