// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/concordance.h"

#include "model/thesaurus/matcher.h"
#include "model/thesaurus/words.h"

namespace termfield {
namespace {

/// A mention, with the number of its sentence.
struct Found {
    Mention mention;
    std::size_t sentence = 0;
};

Quote quoteOf(const Corpus& corpus, const Found& found)
{
    std::size_t first = found.mention.begin;
    while (corpus.tokens[first - 1] != Corpus::edge) {
        --first;
    }
    std::string rebuilt;
    for (std::size_t token = first;
         found.sentence >= corpus.quotes.size() && corpus.tokens[token] != Corpus::edge; ++token) {
        rebuilt.append(corpus.words[corpus.tokens[token]]).push_back(' ');
    }
    const std::string_view text = rebuilt.empty() ? corpus.quotes[found.sentence] : rebuilt;

    std::vector<std::pair<std::size_t, std::size_t>> words;
    WordScanner scanner(text);
    for (auto next = scanner.next(); next != WordScanner::Found::Nothing; next = scanner.next()) {
        if (next == WordScanner::Found::Word) {
            words.emplace_back(scanner.begin(), scanner.end());
        }
    }
    constexpr std::size_t reach = 12;
    const std::size_t firstWord = found.mention.begin - first;
    const std::size_t lastWord = found.mention.end - 1 - first;
    const bool cutsStart = firstWord > reach;
    const bool cutsEnd = lastWord + reach + 1 < words.size();
    const auto between = [text](std::size_t from, std::size_t to) {
        return std::string(text.substr(from, to - from));
    };
    const std::size_t begin = words.at(firstWord).first;
    const std::size_t end = words.at(lastWord).second;
    const auto document = std::ranges::upper_bound(corpus.documents, found.mention.begin, {},
                                                   &Corpus::Document::firstToken);
    return {cutsStart ? "… " + between(words[firstWord - reach].first, begin) : between(0, begin),
            between(begin, end),
            cutsEnd ? between(end, words[lastWord + reach].second) + " …"
                    : between(end, text.size()),
            std::prev(document)->name};
}

std::vector<Quote> spreadOut(const Corpus& corpus, std::span<const Found> all, std::size_t count)
{
    std::vector<Quote> quotes;
    count = std::min(count, all.size());
    quotes.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        quotes.push_back(quoteOf(corpus, all[(2 * index + 1) * all.size() / (2 * count)]));
    }
    return quotes;
}

/// The places that the two share, as (headword's mention, synonym's mention).
std::vector<std::pair<Found, Found>> sharedPlaces(const std::array<std::vector<Found>, 2>& found,
                                                  bool bySentence, const Progress& progress)
{
    struct SharedPlace {
        std::array<const Found*, 2> first{};
        std::array<double, 2> count{};
    };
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
    std::vector<std::pair<Found, Found>> pairs;
    pairs.reserve(shared.size());
    for (const SharedPlace& place : shared) {
        pairs.emplace_back(*place.first[0], *place.first[1]);
    }
    return pairs;
}

} // namespace

Concordance concordanceOf(const Comparison& comparison, std::size_t corpus, Entry headword,
                          std::optional<Entry> synonym, std::size_t count, const Progress& progress)
{
    const Corpus& text = *comparison.corpora[corpus].corpus;
    const Matcher matcher(comparison.lineUp, text, comparison.options, progress,
                          std::array{headword, synonym.value_or(headword)});
    std::array<std::vector<Found>, 2> found;
    std::vector<Mention> mentions;
    std::size_t sentence = 0;
    for (std::size_t begin = 1, end = 1; end < text.tokens.size(); ++end) {
        if (text.tokens[end] == Corpus::edge) {
            progress.throwIfCancelled();
            matcher.find(begin, end, mentions);
            for (const Mention& mention : mentions) {
                found[mention.entry == headword ? 0 : 1].push_back({mention, sentence});
            }
            begin = end + 1;
            ++sentence;
        }
    }
    Concordance concordance;
    const auto shared =
        sharedPlaces(found, comparison.options.estimator == Estimator::Relations, progress);
    for (const auto& [own, other] : std::span(shared).first(std::min(count, shared.size()))) {
        concordance.shared.emplace_back(quoteOf(text, own), quoteOf(text, other));
    }
    if (shared.empty()) {
        concordance.ofHeadword = spreadOut(text, found[0], count);
        concordance.ofSynonym = spreadOut(text, found[1], count);
    }
    return concordance;
}

} // namespace termfield
