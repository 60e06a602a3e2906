// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/size_study.h"

namespace termfield {
namespace {

SizeSettings atLambda(SizeSettings settings, double lambda)
{
    settings.lambda = lambda;
    return settings;
}

} // namespace

SizeStudy studySize(const SizeSettings& settings, double logObjects,
                    std::span<const double> pinnedLambdas, const SizeStudy& earlier,
                    double leastReach)
{
    const double reach = logObjects <= leastReach ? leastReach : 10 * std::ceil(logObjects / 10);
    auto known = earlier.pinned;
    known.push_back(earlier.staircase);
    const auto staircaseAt = [&](double lambda) {
        const SizeSettings wanted = atLambda(settings, lambda);
        const auto found = std::ranges::find_if(known, [&](const auto& other) {
            return other && other->settings() == wanted && other->maxLogObjects() == reach;
        });
        return found != known.end() ? *found : std::make_shared<const Staircase>(wanted, reach);
    };
    SizeStudy study{logObjects, staircaseAt(settings.lambda), {}};
    std::ranges::transform(pinnedLambdas, std::back_inserter(study.pinned), staircaseAt);
    return study;
}

bool DepthMap::isFor(const Staircase& staircase) const
{
    return !staircases.empty() && staircases.front().maxLogObjects() == staircase.maxLogObjects() &&
           staircases.front().settings() == atLambda(staircase.settings(), lambdas.low);
}

DepthMap mapDepths(const Staircase& staircase, const Progress& progress)
{
    DepthMap map;
    for (int row = 0; row < DepthMap::rows; ++row) {
        const double share = static_cast<double>(row) / (DepthMap::rows - 1);
        progress.report(share);
        map.staircases.emplace_back(
            atLambda(staircase.settings(),
                     std::lerp(DepthMap::lambdas.low, DepthMap::lambdas.high, share)),
            staircase.maxLogObjects());
    }
    return map;
}

} // namespace termfield
