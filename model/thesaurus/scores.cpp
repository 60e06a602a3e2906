// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/scores.h"

#include "model/thesaurus/fittest.h"

#include <bit>
#include <cmath>

namespace termfield {
namespace {

std::optional<double> ratio(std::optional<double> numerator, double denominator)
{
    return numerator && denominator > 0 ? std::optional(*numerator / denominator) : std::nullopt;
}

/// Sums that are equal but for their order may differ in the last digits.
double loss(double fittest, double own)
{
    constexpr double rounding = 1e-12;
    return fittest - own > rounding ? fittest - own : 0;
}

/// In counts, so that it is 0 and not undefined when precision and recall are both 0.
std::optional<double> fMeasure(const Scores& scores, double beta)
{
    if (scores.size.pairs == 0 || scores.occurringPairs == 0) {
        return std::nullopt;
    }
    return (1 + beta * beta) * scores.truePositives /
           (beta * beta * scores.occurringPairs + scores.size.pairs);
}

} // namespace

std::vector<Measure> allMeasures()
{
    std::vector<Measure> measures;
    for (int index = 0; index <= static_cast<int>(Measure::F2); ++index) {
        measures.push_back(static_cast<Measure>(index));
    }
    return measures;
}

bool isBetterWhenLower(Measure measure)
{
    using enum Measure;
    return std::ranges::count(std::array{Breadth2Loss, Depth2Loss, JointBreadthLoss, JointDepthLoss,
                                         Breadth1Loss, Depth1Loss, Fallout},
                              measure) > 0;
}

std::optional<double> Scores::value(Measure measure, double beta) const
{
    const auto weighed = [this](double sum) {
        return hasHeadwordsInText ? std::optional(sum) : std::nullopt;
    };
    const auto jointLoss = [&] {
        return jointBreadth ? weighed(loss(*jointBreadth, breadth2)) : std::nullopt;
    };
    switch (measure) {
    case Measure::Breadth2: // eq. 12
        return weighed(breadth2);
    case Measure::Depth2: // eq. 13
        return ratio(weighed(breadth2), size.pairs);
    case Measure::DepthBeta: // eq. 15
        return size.pairs == 0 || (breadth2 == 0 && beta >= 2)
                   ? std::nullopt
                   : weighed(std::pow(breadth2, 2 - beta) / std::pow(size.pairs, beta));
    case Measure::Breadth2Loss: // eq. 18
        return weighed(loss(fittestBreadth2, breadth2));
    case Measure::Depth2Loss: // eq. 19
        return ratio(weighed(loss(fittestBreadth2, breadth2)), size.pairs);
    case Measure::JointBreadthLoss: // eq. 16
        return jointLoss();
    case Measure::JointDepthLoss: // eq. 17
        return ratio(jointLoss(), size.pairs);
    case Measure::Breadth1:
        return weighed(breadth1);
    case Measure::Depth1:
        return ratio(weighed(breadth1), size.headwords);
    case Measure::Breadth1Loss:
        return weighed(loss(fittestBreadth1, breadth1));
    case Measure::Depth1Loss:
        return ratio(weighed(loss(fittestBreadth1, breadth1)), size.headwords);
    case Measure::Precision:
        return ratio(truePositives, size.pairs);
    case Measure::Recall:
        return ratio(truePositives, occurringPairs);
    case Measure::Accuracy:
        return ratio(truePositives + trueNegatives(), unionPairs);
    case Measure::Fallout:
        return ratio(falsePositives(), falsePositives() + trueNegatives());
    case Measure::FHalf:
        return fMeasure(*this, 0.5);
    case Measure::F1:
        return fMeasure(*this, 1);
    case Measure::F2:
        break;
    }
    return fMeasure(*this, 2);
}

std::optional<double> Scores::lossBound(Measure measure) const
{
    Scores bounded = *this;
    bounded.jointBreadth = jointBound;
    return bounded.value(measure);
}

std::vector<Scores> scoreAll(const MergedThesaurus& merged, const Profile& profile)
{
    std::vector<Scores> all(merged.sizes.size());
    std::vector<double> frequencies;
    for (const Profile::Word& word : profile.words) {
        for (ThesaurusSet rest = merged.headwordOf[word.entry]; rest != 0; rest &= rest - 1) {
            all[std::countr_zero(rest)].breadth1 += word.f;
        }
        if (word.f > 0) {
            frequencies.push_back(word.f);
        }
    }
    std::vector<double> weights;
    weights.reserve(profile.pairs.size());
    for (const Profile::Pair& pair : profile.pairs) {
        for (ThesaurusSet rest = pair.listedBy; rest != 0; rest &= rest - 1) {
            all[std::countr_zero(rest)].breadth2 += pair.weight;
            ++all[std::countr_zero(rest)].truePositives;
        }
        weights.push_back(pair.weight);
    }
    for (std::size_t thesaurus = 0; thesaurus < all.size(); ++thesaurus) {
        Scores& scores = all[thesaurus];
        scores.size = merged.sizes[thesaurus];
        scores.occurringPairs = profile.pairs.size();
        scores.unionPairs = merged.pairs.size();
        scores.hasHeadwordsInText = !frequencies.empty();
        scores.fittestBreadth1 = sumOfLargest(frequencies, scores.size.headwords);
        scores.fittestBreadth2 = sumOfLargest(weights, scores.size.pairs);
    }
    return all;
}

void addJointLimits(Scores& scores, const Profile& profile, const Progress& progress)
{
    const Fittest fittest = fittestWithin(profile.pairs, scores.size, progress);
    // The thesaurus keeps its own limits, so it is a candidate too.
    scores.jointBreadth = std::max(fittest.breadth, scores.breadth2);
    scores.jointBound = std::max(fittest.bound, *scores.jointBreadth);
}

} // namespace termfield
