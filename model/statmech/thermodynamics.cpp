// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/thermodynamics.h"

#include "model/statmech/log_math.h"

namespace termfield {

InformationContent informationContent(std::span<const double> shares,
                                      std::span<const std::uint32_t> counts, double objects)
{
    InformationContent content;
    for (std::size_t node = 0; node < shares.size(); ++node) {
        if (shares[node] > 0) {
            const double information = -std::log(shares[node]);
            const double perObject = counts[node] > 0 ? counts[node] / objects : 0;
            content.termsPerObject += perObject;
            content.perObject += perObject * information;
            content.total += information;
        }
    }
    return content;
}

Potentials potentials(std::span<const double> shares, const Parameters& parameters, double objects,
                      double omega)
{
    Potentials sums;
    for (const double share : shares) {
        if (share > 0) {
            const double logShare = std::log(share);
            const double odds = parameters.occupancyLogOdds(logShare);
            sums.entropy += objects * share * entropyOfOdds(odds);
            sums.betaFreeEnergy -= objects * share * softplus(odds);
            sums.betaOmega -= omega * logShare;
        }
    }
    sums.betaOmega += sums.betaFreeEnergy;
    return sums;
}

} // namespace termfield
