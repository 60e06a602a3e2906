// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/profile.h"

namespace termfield {

/// The sum of the `count` largest values, which are reordered.
double sumOfLargest(std::vector<double>& values, std::size_t count);

/// The best choice of pairs that was found, and how good any choice can be.
struct Fittest {
    std::vector<PairIndex> pairs; ///< Ascending. Only pairs that occur.
    double breadth = 0;
    double bound = 0; ///< Equal to the breadth if that is proven to be the largest.
};

/// The heaviest of the candidates under limits on both headwords and pairs (eq. 16).
/// The candidates must be in ascending order.
Fittest fittestWithin(std::span<const Profile::Pair> candidates, Thesaurus::Size limits,
                      const Progress& progress = {});

} // namespace termfield
