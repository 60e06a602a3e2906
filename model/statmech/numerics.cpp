// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/numerics.h"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <numbers>

namespace termfield {
namespace {

// By default Boost works in long double: several times slower, and different on each platform.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double logGamma(double x)
{
    return boost::math::lgamma(x, InDouble());
}

} // namespace

double logChoose(double n, double k)
{
    return k == 0 || k == n ? 0 : logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}

double log10CorrelationP(double r, double pairs)
{
    // Student's two-sided tail is the incomplete beta function I_x(a, 1/2).
    const double a = (pairs - 2) / 2;
    const double x = 1 - r * r;
    if (const double p = boost::math::ibeta(a, 0.5, x, InDouble()); p > 1e-290) {
        return std::log10(p);
    }
    // Boost underflows here; this is the function's hypergeometric series, in logarithms.
    double sum = 1;
    double term = 1;
    for (int k = 0; term > 1e-16 * sum; ++k) {
        term *= x * (a + 0.5 + k) / (a + 1 + k);
        sum += term;
    }
    const double logBeta = logGamma(a) + logGamma(0.5) - logGamma(a + 0.5);
    return (a * std::log(x) + std::log(std::abs(r) * sum / a) - logBeta) / std::numbers::ln10;
}

Minimum minimise(const std::function<double(double)>& function, double low, double high, int bits)
{
    const auto [at, value] = boost::math::tools::brent_find_minima(function, low, high, bits);
    return {at, value};
}

double findRoot(const std::function<double(double)>& function, double low, double high)
{
    std::uintmax_t iterations = 200;
    const auto closeEnough = [](double a, double b) {
        return std::abs(a - b) <= 1e-14 * std::max(1.0, std::abs(a));
    };
    const auto [below, above] =
        boost::math::tools::toms748_solve(function, low, high, closeEnough, iterations);
    return (below + above) / 2;
}

} // namespace termfield
