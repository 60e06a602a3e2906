// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/regular_tree.h"

namespace termfield {

/// The lattice gas on a regular tree, where a layer's terms all have N_t = b^-l.
struct LayeredGas {
    RegularTree tree;
    double lambda = 0;
    double logZ = 0;

    /// log a = lambda log b: how the log-odds change from one layer to the next.
    double logA() const;
    double logOdds(double layer) const { return logZ + layer * logA(); }
    double occupancy(int layer) const;

    /// The first sum of eq. 23, which is minus the free energy for each object.
    double gain() const;
    double termsPerObject() const;       ///< n-bar, eq. 24
    double informationPerObject() const; ///< I, eq. 25
};

/// The gas whose z gives this n-bar, which must lie strictly between 0 and depth + 1.
LayeredGas gasWithTermsPerObject(const RegularTree& tree, double lambda, double termsPerObject);

/// l b^l log b: the information content of layer l, of which eq. 23's second term is the sum.
double layerInformation(double branching, int layer);

/// The lambda that gives this I at this n-bar (Fig. 4b). Nothing if no lambda does.
std::optional<double> lambdaForInformation(const RegularTree& tree, double termsPerObject,
                                           double information);

} // namespace termfield
