// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/count_likelihood.h"

#include <cstdint>
#include <vector>

namespace termfield {

/// countLikelihood() for one count, as a function of the log-odds. The subtree tests ask for it
/// millions of times, so it is tabulated as they go, and interpolated with quintic polynomials.
class LikelihoodTable
{
public:
    struct Point {
        double value = 0;
        double slope = 0;
        double curvature = 0;
    };

    LikelihoodTable(double count, double trials, double sigma);

    double count() const { return m_count; }
    double trials() const { return m_trials; }
    Point at(double logOdds);

private:
    struct Knot {
        Point point;
        bool known = false;
    };

    Point knot(std::int64_t index);

    double m_count;
    double m_trials;
    double m_sigma;
    double m_spacing;
    std::int64_t m_firstIndex = 0;
    std::vector<Knot> m_knots;
};

} // namespace termfield
