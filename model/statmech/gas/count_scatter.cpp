// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/count_scatter.h"

#include "model/statmech/count_tails.h"

namespace termfield {

CountScatter scatterOf(const TermGroups& groups, const Parameters& parameters)
{
    CountScatter scatter{parameters, {}, {}};
    for (const TermGroup& group : groups.groups) {
        const double logShare = group.exposure.logShare();
        if (scatter.slices.empty() || scatter.slices.back().logShare != logShare) {
            const CountLaw law = group.exposure.law(parameters);
            scatter.slices.push_back({logShare,
                                      group.exposure.expected(parameters),
                                      {countQuantile(0.025, law), countQuantile(0.975, law)}});
        }
        const Interval band = scatter.slices.back().band;
        const int side = (group.count > band.high ? 1 : 0) - (group.count < band.low ? 1 : 0);
        scatter.points.push_back({logShare, group.count, side});
        scatter.terms += group.terms;
        scatter.termsOutside += side == 0 ? 0 : group.terms;
    }
    return scatter;
}

} // namespace termfield
