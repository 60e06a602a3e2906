// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/term_groups.h"

#include "model/statmech/log_math.h"

#include <map>

namespace termfield {

Exposure::Exposure(double share, double objects, bool applicableObjectsKnown)
    : m_trials(applicableObjectsKnown ? std::round(objects * share) : objects),
      m_logShare(std::log(share)), m_logApplies(applicableObjectsKnown ? 0 : m_logShare),
      m_logDoesNotApply(applicableObjectsKnown ? -infinity : std::log1p(-share))
{
}

CountLaw Exposure::law(const Parameters& parameters) const
{
    // logit(N p), rearranged so that neither p nor 1 - N p is ever formed.
    const double occupancy = parameters.occupancyLogOdds(m_logShare);
    return {m_trials, m_logApplies + occupancy - softplus(occupancy + m_logDoesNotApply),
            parameters.sigma};
}

double Exposure::expected(const Parameters& parameters) const
{
    return m_trials * logistic(law(parameters).logOdds);
}

double Exposure::oddsByLogZ(const Parameters& parameters) const
{
    return logistic(-parameters.occupancyLogOdds(m_logShare) - m_logDoesNotApply);
}

TermGroups groupTerms(std::span<const double> shares, std::span<const std::uint32_t> counts,
                      double objects, bool applicableObjectsKnown, const Progress& progress)
{
    std::map<std::pair<double, std::uint32_t>, std::vector<std::size_t>> members;
    for (std::size_t node = 0; node < shares.size(); ++node) {
        progress.throwIfCancelled(node);
        if (shares[node] > 0) {
            members[{shares[node], counts[node]}].push_back(node);
        }
    }

    TermGroups result;
    result.groupOf.assign(shares.size(), TermGroups::none);
    for (const auto& [key, nodes] : members) {
        progress.throwIfCancelled();
        for (const std::size_t node : nodes) {
            result.groupOf[node] = static_cast<std::uint32_t>(result.groups.size());
        }
        const Exposure exposure(key.first, objects, applicableObjectsKnown);
        result.groups.push_back({exposure, std::min<double>(key.second, exposure.trials()),
                                 static_cast<double>(nodes.size())});
        result.termCount += nodes.size();
    }
    return result;
}

} // namespace termfield
