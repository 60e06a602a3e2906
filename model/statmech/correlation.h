// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"

namespace termfield {

/// A Correlation is the least-squares slope through some points, with Pearson's r.
struct Correlation {
    std::size_t points = 0;
    double slope = 0;
    std::optional<double> r;           ///< Pearson's; nothing if y is constant.
    std::optional<Interval> rInterval; ///< Fisher's, 95%; needs four points and |r| < 1.
    std::optional<double> log10P;      ///< Likewise.
};

/// Regresses log y on log x where both are positive. Nothing if x is constant there.
std::optional<Correlation> correlateLogs(std::span<const double> x,
                                         std::span<const std::uint32_t> y);

} // namespace termfield
