// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/ranked_scores.h"

#include <cmath>

namespace termfield {
namespace {

using Replicate = std::vector<Scores>;

std::optional<double> marginOf(const CorpusResult& result,
                               const std::function<std::optional<double>(const Replicate&)>& read)
{
    std::vector<double> values;
    for (const Replicate& replicate : result.replicates) {
        if (const auto value = read(replicate)) {
            values.push_back(*value);
        }
    }
    if (values.size() < 2) {
        return std::nullopt;
    }
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    constexpr double normalQuantile = 1.959964;
    return normalQuantile * std::sqrt(squares / (values.size() - 1));
}

bool differs(double a, double b)
{
    constexpr double rounding = 1e-12;
    return std::abs(a - b) > rounding * std::max(a, b);
}

} // namespace

std::vector<RankedScore> rankedScoresOf(const CorpusResult& result, Measure measure, double beta)
{
    std::vector<RankedScore> rankedScores(result.scores.size());
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < rankedScores.size(); ++index) {
        rankedScores[index].value = result.scores[index].value(measure, beta);
        if (rankedScores[index].value) {
            rankedScores[index].margin = marginOf(result, [&](const Replicate& scores) {
                return scores[index].value(measure, beta);
            });
            order.push_back(index);
        }
    }
    const double sign = isBetterWhenLower(measure) ? 1 : -1;
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return sign * *rankedScores[i].value; });
    for (std::size_t place = 0; place < order.size(); ++place) {
        RankedScore& own = rankedScores[order[place]];
        own.rank = static_cast<int>(place) + 1;
        if (place == 0) {
            continue;
        }
        RankedScore& above = rankedScores[order[place - 1]];
        own.rank = differs(*own.value, *above.value) ? own.rank : above.rank;
        // Two thesauri rise and fall together with the text, so their gap has its own interval.
        const auto margin = marginOf(result, [&](const Replicate& scores) {
            const auto a = scores[order[place - 1]].value(measure, beta);
            const auto b = scores[order[place]].value(measure, beta);
            return a && b ? std::optional(*a - *b) : std::nullopt;
        });
        if (margin && own.rank != above.rank && std::abs(*own.value - *above.value) < *margin) {
            own.isRankUnsure = above.isRankUnsure = true;
        }
    }
    return rankedScores;
}

bool rankingChanges(std::span<const std::vector<RankedScore>> byCorpus)
{
    const auto beatsSomewhere = [&](std::size_t a, std::size_t b) {
        return std::ranges::any_of(byCorpus, [&](const std::vector<RankedScore>& rankedScores) {
            return rankedScores[a].rank > 0 && rankedScores[a].rank < rankedScores[b].rank;
        });
    };
    for (std::size_t b = 0; !byCorpus.empty() && b < byCorpus.front().size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            if (beatsSomewhere(a, b) && beatsSomewhere(b, a)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace termfield
