// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/size/euler_maclaurin.h"

#include "model/statmech/log_math.h"

#include <array>

namespace termfield {

double dilogarithmOfMinusExp(double u)
{
    // The series in w = -log(1 - x) has the coefficients B_n / (n + 1)!, and |w| <= log 2 here.
    constexpr std::array evenCoefficients{1.0 / 36,           -1.0 / 3600,
                                          1.0 / 211680,       -1.0 / 10886400,
                                          1.0 / 526901760,    -691.0 / 16999766784000,
                                          1.0 / 1120863744000};
    const double w = -softplus(-std::abs(u));
    double series = w - w * w / 4;
    double power = w;
    for (const double coefficient : evenCoefficients) {
        power *= w * w;
        series += coefficient * power;
    }
    // The inversion formula, for arguments below -1.
    return u <= 0 ? series : -std::numbers::pi * std::numbers::pi / 6 - u * u / 2 - series;
}

GainApproximation approximateGain(const LayeredGas& gas)
{
    const double top = gas.logZ;
    const double bottom = gas.logOdds(gas.tree.depth);
    const double span = bottom - top;

    // Eq. A.2 is 0/0 at lambda = 0. Near there the integral is expanded about its midpoint.
    double integral = 0;
    if (std::abs(span) > 1e-3) {
        integral = (dilogarithmOfMinusExp(top) - dilogarithmOfMinusExp(bottom)) / gas.logA();
    } else {
        const double middle = (top + bottom) / 2;
        integral = gas.tree.depth *
                   (softplus(middle) + span * span / 24 * logistic(middle) * logistic(-middle));
    }
    const double lowerBound = integral + (softplus(top) + softplus(bottom)) / 2;
    const double curvatureSum = gas.logA() * (logistic(bottom) - logistic(top));
    return {lowerBound + curvatureSum / 12, lowerBound, lowerBound + curvatureSum / 8};
}

double approximateGainSlope(const LayeredGas& gas, double depth)
{
    const double odds = gas.logOdds(depth);
    const double logA = gas.logA();
    return softplus(odds) + logistic(odds) * (logA / 2 + logA * logA / 12 * logistic(-odds));
}

} // namespace termfield
