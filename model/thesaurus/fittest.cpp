// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/fittest.h"

#include "model/support/runs.h"

#include <algorithm>
#include <numeric>

namespace termfield {
namespace {

using Candidates = std::span<const Profile::Pair>;

/// Ties go to the earlier pair, so that the choice is the same with every standard library.
Fittest heaviestPairs(std::span<const Candidates> headwords, std::size_t count)
{
    std::vector<std::pair<double, PairIndex>> pool;
    for (const Candidates pairs : headwords) {
        for (const Profile::Pair& pair : pairs) {
            pool.emplace_back(-pair.weight, pair.pair);
        }
    }
    if (count < pool.size()) {
        std::ranges::nth_element(pool, pool.begin() + count);
        pool.resize(count);
    }
    std::ranges::sort(pool, {}, &decltype(pool)::value_type::second);
    Fittest chosen;
    for (const auto& [negatedWeight, pair] : pool) {
        chosen.pairs.push_back(pair);
        chosen.breadth -= negatedWeight;
    }
    return chosen;
}

/// The problem with a price on each pair instead of a limit on their number. That is solved by
/// taking the most profitable headwords, and at any price it bounds the real problem from above.
struct Relaxation {
    std::vector<Candidates> headwords;
    double bound = 0;
    std::size_t pairsBought = 0;
};

Relaxation relax(std::span<const Candidates> headwords, Thesaurus::Size limits, double price)
{
    struct Offer {
        double loss = 0;
        std::size_t headword = 0;
        std::size_t pairs = 0;

        auto operator<=>(const Offer&) const = default;
    };
    std::vector<Offer> offers(headwords.size());
    for (std::size_t headword = 0; headword < headwords.size(); ++headword) {
        offers[headword].headword = headword;
        for (const Profile::Pair& pair : headwords[headword]) {
            offers[headword].loss -= std::max(pair.weight - price, 0.0);
            offers[headword].pairs += pair.weight > price ? 1 : 0;
        }
    }
    std::ranges::nth_element(offers, offers.begin() + limits.headwords);
    Relaxation relaxed;
    relaxed.bound = price * static_cast<double>(limits.pairs);
    for (const Offer& offer : std::span(offers).first(limits.headwords)) {
        relaxed.headwords.push_back(headwords[offer.headword]);
        relaxed.bound -= offer.loss;
        relaxed.pairsBought += offer.pairs;
    }
    return relaxed;
}

} // namespace

double sumOfLargest(std::vector<double>& values, std::size_t count)
{
    if (count < values.size()) {
        std::ranges::nth_element(values, values.begin() + count, std::greater());
    }
    return std::accumulate(values.begin(), values.begin() + std::min(count, values.size()), 0.0);
}

Fittest fittestWithin(Candidates candidates, Thesaurus::Size limits, const Progress& progress)
{
    std::vector<Candidates> headwords;
    forEachRun(candidates, &Profile::Pair::headword,
               [&](Candidates pairs) { headwords.push_back(pairs); });
    if (headwords.size() <= limits.headwords) {
        Fittest best = heaviestPairs(headwords, limits.pairs);
        best.bound = best.breadth;
        return best;
    }

    // The bound is least at the price at which as many pairs are bought as the limit allows.
    Relaxation cheap = relax(headwords, limits, 0);
    Relaxation dear = cheap;
    double low = 0;
    double high = std::ranges::max(candidates, {}, &Profile::Pair::weight).weight;
    constexpr int halvings = 60;
    for (int step = 0; step < halvings && cheap.pairsBought > limits.pairs; ++step) {
        progress.throwIfCancelled();
        const double price = (low + high) / 2;
        Relaxation relaxed = relax(headwords, limits, price);
        const bool isTooCheap = relaxed.pairsBought >= limits.pairs;
        (isTooCheap ? low : high) = price;
        (isTooCheap ? cheap : dear) = std::move(relaxed);
    }
    Fittest best = std::ranges::max(
        {heaviestPairs(cheap.headwords, limits.pairs), heaviestPairs(dear.headwords, limits.pairs)},
        {}, &Fittest::breadth);
    const double bound = std::min(cheap.bound, dear.bound);
    constexpr double rounding = 1e-11;
    best.bound = bound <= best.breadth * (1 + rounding) ? best.breadth : bound;
    return best;
}

} // namespace termfield
