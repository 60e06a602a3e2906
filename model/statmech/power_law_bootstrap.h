// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/power_law.h"
#include "model/support/progress.h"
#include "model/support/random.h"

namespace termfield {

struct BootstrapOptions {
    std::size_t replicates = 0;
    std::uint64_t seed = 1;
    unsigned threads = 0;
    bool xminIsGiven = false; ///< Then the replicates keep it too.
};

/// Draws a sample like `bins`: from the law from xmin on, and from the observed values below it.
Histogram drawReplicate(const Histogram& bins, const PowerLaw& law, RandomEngine& random);

/// The share of replicates that fit their own power law no better than the data fit theirs.
/// Below 0.1, a power law is commonly rejected. Nothing if no replicate could be fitted.
std::optional<double> bootstrapPValue(const Histogram& bins, const PowerLaw& law,
                                      const BootstrapOptions& options,
                                      const Progress& progress = {});

} // namespace termfield
