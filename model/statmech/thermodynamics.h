// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/term_groups.h"

namespace termfield {

/// InformationContent holds the quantities that need no fit, summed over the terms in the fit.
struct InformationContent {
    double termsPerObject = 0; ///< The observed n-bar.
    double perObject = 0;      ///< -sum of f_t log N_t, over |O|
    double total = 0;          ///< -sum of log N_t
};

/// Sums the information content over the terms whose share is not 0.
InformationContent informationContent(std::span<const double> shares,
                                      std::span<const std::uint32_t> counts, double objects);

struct Potentials {
    double entropy = 0;        ///< Eq. 14
    double betaFreeEnergy = 0; ///< Eq. 19
    double betaOmega = 0;      ///< Eq. 22
};

/// Sums the potentials over the terms whose share is not 0.
Potentials potentials(std::span<const double> shares, const Parameters& parameters, double objects,
                      double omega);

} // namespace termfield
