// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/term_groups.h"

#include "model/statmech/log_math.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace termfield {

Exposure::Exposure(double share, double objects, bool applicableObjectsKnown,
                   std::vector<double> covariates)
    : m_trials(applicableObjectsKnown ? std::round(objects * share) : objects),
      m_logShare(std::log(share)), m_logApplies(applicableObjectsKnown ? 0 : m_logShare),
      m_logDoesNotApply(applicableObjectsKnown ? -infinity : std::log1p(-share)),
      m_covariates(std::move(covariates))
{
}

CountLaw Exposure::law(const Parameters& parameters) const
{
    // logit(N p), rearranged so that neither p nor 1 - N p is ever formed.
    const double occupancy = parameters.occupancyLogOdds(m_logShare);
    const double logOdds = m_logApplies + occupancy - softplus(occupancy + m_logDoesNotApply);
    const auto count = std::min(m_covariates.size(), parameters.coefficients.size());
    return {m_trials,
            std::inner_product(m_covariates.begin(), m_covariates.begin() + count,
                               parameters.coefficients.begin(), logOdds),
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
                      double objects, bool applicableObjectsKnown,
                      std::span<const Covariate> covariates, const Progress& progress)
{
    TermGroups result;
    std::map<std::tuple<double, std::uint32_t, std::vector<double>>, std::vector<std::size_t>>
        members;
    std::vector<double> sums(covariates.size());
    for (std::size_t node = 0; node < shares.size(); ++node) {
        progress.throwIfCancelled(node);
        if (shares[node] > 0) {
            std::vector<double> values;
            for (std::size_t column = 0; column < covariates.size(); ++column) {
                sums[column] += values.emplace_back(covariates[column][node]);
            }
            members[{shares[node], counts[node], std::move(values)}].push_back(node);
            ++result.termCount;
        }
    }

    result.groupOf.assign(shares.size(), TermGroups::none);
    for (const auto& [key, nodes] : members) {
        progress.throwIfCancelled();
        for (const std::size_t node : nodes) {
            result.groupOf[node] = static_cast<std::uint32_t>(result.groups.size());
        }
        auto [share, count, values] = key;
        for (std::size_t column = 0; column < values.size(); ++column) {
            values[column] -= sums[column] / result.termCount;
        }
        const Exposure exposure(share, objects, applicableObjectsKnown, std::move(values));
        result.groups.push_back({exposure, std::min<double>(count, exposure.trials()),
                                 static_cast<double>(nodes.size())});
    }
    return result;
}

} // namespace termfield
