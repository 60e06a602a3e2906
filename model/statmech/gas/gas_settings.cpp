// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/gas_settings.h"

#include "model/statmech/numerics.h"
#include "model/support/random.h"

#include <numeric>

namespace termfield {

void GasSettings::heatBy(double factor)
{
    parameters = {parameters.lambda / factor, parameters.logZ / factor, parameters.sigma / factor};
    for (auto& [node, shift] : betaDeltaV) {
        shift /= factor;
    }
    betaH /= factor;
    betaJ /= factor;
}

void GasSettings::plantOnSubtree(const Dag& dag, Node top, double shift)
{
    for (const Node node : dag.subtree(top)) {
        betaDeltaV[node] += shift;
    }
}

GasFields GasSettings::fields(const SimulationLattice& lattice, std::uint64_t seed) const
{
    GasFields result{{}, parameters.logZ - betaH, betaJ};
    RandomEngine random = randomStream(seed, static_cast<std::uint64_t>(GasStream::Fields));
    for (const double share : lattice.shares) {
        const double deviate = parameters.sigma > 0 ? parameters.sigma * drawNormal(random) : 0;
        result.logOdds.push_back(parameters.occupancyLogOdds(std::log(share)) + deviate);
    }
    for (const auto& [node, shift] : betaDeltaV) {
        result.logOdds[node] -= shift;
    }
    return result;
}

double termsPerObject(const SimulationLattice& lattice, const Parameters& parameters)
{
    double sum = 0;
    for (const double share : lattice.shares) {
        sum += share * logistic(parameters.occupancyLogOdds(std::log(share)));
    }
    return sum;
}

double mostTermsPerObject(const SimulationLattice& lattice)
{
    return std::accumulate(lattice.shares.begin(), lattice.shares.end(), 0.0);
}

double logZForTermsPerObject(const SimulationLattice& lattice, double lambda, double nbar)
{
    const double even = logit(nbar / mostTermsPerObject(lattice));
    const double reach = 1 + std::abs(lambda * std::log(std::ranges::min(lattice.shares)));
    return findRoot([&](double logZ) { return termsPerObject(lattice, {lambda, logZ, 0}) - nbar; },
                    even - reach, even + reach);
}

} // namespace termfield
