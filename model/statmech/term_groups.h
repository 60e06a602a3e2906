// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/count_likelihood.h"
#include "model/support/progress.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace termfield {

/// A covariate is a number for each Node that shifts the log-odds of its count, such as its age.
using Covariate = std::vector<double>;

/// The parameters of the model.
struct Parameters {
    double lambda = 0;
    double logZ = 0;
    double sigma = 0;
    /// The coefficient of each covariate. If there are none, the covariates have no effect.
    std::vector<double> coefficients = {};

    /// logit p_t = log(z N_t^-lambda), eq. 16.
    double occupancyLogOdds(double logShare) const { return logZ - lambda * logShare; }

    bool operator==(const Parameters&) const = default;
};

/// An exposure is the chance to be annotated that a term's N_t and covariates give to each trial.
class Exposure
{
public:
    /// If the objects that a term applies to are known, only they are trials and the chance is
    /// p_t. Otherwise every object is a trial and the chance is q_t = N_t p_t.
    Exposure(double share, double objects, bool applicableObjectsKnown,
             std::vector<double> covariates = {});

    double trials() const { return m_trials; }
    double logShare() const { return m_logShare; }
    /// Each is measured from its mean over the terms in the fit.
    std::span<const double> covariates() const { return m_covariates; }
    CountLaw law(const Parameters& parameters) const;
    /// C*_t of eq. 18.
    double expected(const Parameters& parameters) const;
    /// The derivative of law().logOdds by log z. It is also what the second derivative needs.
    double oddsByLogZ(const Parameters& parameters) const;

private:
    double m_trials;
    double m_logShare;
    double m_logApplies;
    double m_logDoesNotApply;
    std::vector<double> m_covariates;
};

/// A group holds the terms with equal N_t, f_t and covariates, which share every evaluation of the
/// model.
struct TermGroup {
    Exposure exposure;
    double count = 0; ///< f_t, but no more than the trials.
    double terms = 0;
};

struct TermGroups {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::vector<TermGroup> groups;      ///< Ascending in N_t.
    std::vector<std::uint32_t> groupOf; ///< By Node; `none` for a term outside the fit.
    std::size_t termCount = 0;
};

/// Terms with a share of 0 stay outside the fit.
TermGroups groupTerms(std::span<const double> shares, std::span<const std::uint32_t> counts,
                      double objects, bool applicableObjectsKnown,
                      std::span<const Covariate> covariates, const Progress& progress = {});

} // namespace termfield
