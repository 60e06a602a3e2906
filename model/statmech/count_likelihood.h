// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace termfield {

/// The law of a term's count: Binomial(trials, logistic(logOdds + sigma * eps)), where eps is
/// standard normal. At sigma = 0 this is the paper's model.
struct CountLaw {
    double trials = 0;
    double logOdds = 0;
    double sigma = 0;
};

/// log P(F = count), less the binomial coefficient, with its derivatives.
struct CountLikelihood {
    double value = 0;
    double byOdds = 0;
    double bySigma = 0;
    double byOddsOdds = 0;
    double byOddsSigma = 0;
    double bySigmaSigma = 0;
    double meanEpsilon = 0; ///< E[eps | count]
};

CountLikelihood countLikelihood(double count, const CountLaw& law);

/// The most probable eps given the count.
double mostProbableEpsilon(double count, const CountLaw& law);

} // namespace termfield
