// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/fit.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"
#include "model/support/parallel.h"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>

#include <array>

namespace termfield {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

// A point is (lambda, log z, sigma).
constexpr Eigen::Index lambdaAxis = 0;
constexpr Eigen::Index logZAxis = 1;
constexpr Eigen::Index sigmaAxis = 2;

Parameters toParameters(const Vector3d& point)
{
    return {point[lambdaAxis], point[logZAxis], point[sigmaAxis]};
}

/// The log-likelihood around one point.
struct Surface {
    Vector3d point = Vector3d::Zero();
    double value = 0;
    Vector3d gradient = Vector3d::Zero();
    Matrix3d information = Matrix3d::Zero();
};

class Maximiser
{
public:
    Maximiser(std::span<const TermGroup> groups, const GivenParameters& given,
              const Progress& progress)
        : m_groups(groups), m_given{given.lambda, given.logZ, given.sigma}, m_progress(progress)
    {
    }

    Surface evaluate(const Vector3d& point) const;
    /// Newton's method, kept uphill where the surface is not concave.
    std::optional<Surface> newtonMaximise(Vector3d start) const;
    /// Nothing if the data leave a parameter undetermined.
    std::optional<Fit> describe(const Surface& top, ModelKind model) const;

private:
    std::span<const TermGroup> m_groups;
    std::array<std::optional<double>, 3> m_given;
    const Progress& m_progress;
};

Surface Maximiser::evaluate(const Vector3d& point) const
{
    const Parameters parameters = toParameters(point);
    const Vector3d towardsSigma = Vector3d::Unit(sigmaAxis);
    Surface surface;
    surface.point = point;
    for (const TermGroup& group : m_groups) {
        m_progress.throwIfCancelled();
        const CountLikelihood at = countLikelihood(group.count, group.exposure.law(parameters));
        const double rate = group.exposure.oddsByLogZ(parameters);
        const Vector3d designRow(-group.exposure.logShare(), 1, 0);
        const double curvature = at.byOddsOdds * rate * rate - at.byOdds * rate * (1 - rate);
        const Matrix3d mixed = at.byOddsSigma * rate * designRow * towardsSigma.transpose();
        surface.value += group.terms * at.value;
        surface.gradient +=
            group.terms * (at.byOdds * rate * designRow + at.bySigma * towardsSigma);
        surface.information -= group.terms * (curvature * designRow * designRow.transpose() +
                                              mixed + mixed.transpose());
        surface.information(sigmaAxis, sigmaAxis) -= group.terms * at.bySigmaSigma;
    }
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        if (m_given[axis]) {
            surface.gradient[axis] = 0;
            surface.information.row(axis) = Vector3d::Unit(axis);
            surface.information.col(axis) = Vector3d::Unit(axis);
        }
    }
    return surface;
}

std::optional<Surface> Maximiser::newtonMaximise(Vector3d start) const
{
    Vector3d isFree;
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        start[axis] = m_given[axis].value_or(start[axis]);
        isFree[axis] = m_given[axis] ? 0 : 1;
    }
    const Vector3d longestStep(1, 5, 1.5);
    const Vector3d limits(GivenParameters::lambdaLimits.high, GivenParameters::logZLimits.high,
                          GivenParameters::sigmaLimits.high);

    Surface here = evaluate(start);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Eigen::SelfAdjointEigenSolver<Matrix3d> solver(here.information);
        const Vector3d along = solver.eigenvectors().transpose() * here.gradient;
        const Vector3d stiffness = solver.eigenvalues().cwiseAbs().cwiseMax(1e-12);
        Vector3d step =
            (solver.eigenvectors() * along.cwiseQuotient(stiffness)).cwiseProduct(isFree);
        if (step.dot(here.gradient) < 1e-10) {
            return here;
        }
        step /= std::max(1.0, step.cwiseAbs().cwiseQuotient(longestStep).maxCoeff());

        // The likelihood is even in sigma. Rounding may hide a last small gain, hence the slack.
        const auto moved = [&] {
            Vector3d point = here.point + step;
            point[sigmaAxis] = std::abs(point[sigmaAxis]);
            return evaluate(point);
        };
        const double floor = here.value - 1e-11 * std::abs(here.value);
        Surface next = moved();
        for (int halving = 0; halving < 40 && next.value < floor; ++halving) {
            step /= 2;
            next = moved();
        }
        if (!std::isfinite(next.value) || (next.point.cwiseAbs().array() > limits.array()).any()) {
            break;
        }
        here = next;
    }
    return std::nullopt;
}

std::optional<Fit> Maximiser::describe(const Surface& top, ModelKind model) const
{
    // A parameter that runs off to infinity leaves a surface that is flat to this degree.
    constexpr double largestUsefulError = 100;
    const Vector3d variances = top.information.inverse().diagonal();
    std::array<std::optional<Interval>, 3> intervals;
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        const double error = std::sqrt(variances[axis]);
        if (m_given[axis]) {
            continue;
        }
        if (std::isnan(error) || error > largestUsefulError) {
            return std::nullopt;
        }
        intervals[axis] = {top.point[axis] - normalQuantile975 * error,
                           top.point[axis] + normalQuantile975 * error};
    }
    if (auto& sigma = intervals[sigmaAxis]) {
        sigma->low = std::max(sigma->low, 0.0);
    }
    double logLikelihood = top.value;
    for (const TermGroup& group : m_groups) {
        logLikelihood += group.terms * logChoose(group.exposure.trials(), group.count);
    }
    return Fit{model,
               toParameters(top.point),
               logLikelihood,
               intervals[lambdaAxis],
               intervals[logZAxis],
               intervals[sigmaAxis],
               std::nullopt};
}

/// A start at which the dilute limit of eq. 18 gives the observed number of annotations.
Vector3d startingPoint(std::span<const TermGroup> groups, double lambda, double sigma)
{
    constexpr double diluteLogZ = -50;
    double observed = 0;
    double expected = 0;
    for (const TermGroup& group : groups) {
        observed += group.terms * group.count;
        expected += group.terms * group.exposure.expected({lambda, diluteLogZ, 0});
    }
    // The random field raises the mean count by exp(sigma^2 / 2).
    return {lambda, diluteLogZ + std::log(observed / expected) - sigma * sigma / 2, sigma};
}

void keepHigher(std::optional<Surface>& best, const std::optional<Surface>& other)
{
    if (other && (!best || other->value > best->value + 1e-7)) {
        best = other;
    }
}

std::optional<NoFitReason> obstacleToFit(const TermGroups& terms, const GivenParameters& given)
{
    if (std::ranges::none_of(terms.groups, [](const auto& group) { return group.count > 0; })) {
        return NoFitReason::NoAnnotations;
    }
    if (given.lambda && given.logZ) {
        return std::nullopt;
    }
    if (terms.termCount < Fits::minTerms) {
        return NoFitReason::TooFewTerms;
    }
    const bool oneShare =
        terms.groups.front().exposure.logShare() == terms.groups.back().exposure.logShare();
    return oneShare && !given.lambda && !given.logZ ? std::optional(NoFitReason::OneShare)
                                                    : std::nullopt;
}

} // namespace

std::optional<double> Fit::log10LikelihoodRatioP() const
{
    if (!likelihoodRatio) {
        return std::nullopt;
    }
    return *likelihoodRatio > 0 ? log10ChiSquaredTail(*likelihoodRatio) - std::log10(2) : 0;
}

Fits fitModels(const TermGroups& terms, const GivenParameters& given, unsigned threads,
               const Progress& progress)
{
    Fits fits;
    if (const auto obstacle = obstacleToFit(terms, given)) {
        fits.reason = *obstacle;
        return fits;
    }

    // The paper's likelihood can have a second, worse maximum at large lambda.
    const Maximiser binomial(terms.groups, {given.lambda, given.logZ, 0.0}, progress);
    std::optional<Surface> paperTop;
    for (const double lambda : {0.0, 0.5, 1.0, 2.0, -1.0}) {
        keepHigher(paperTop, binomial.newtonMaximise(startingPoint(terms.groups, lambda, 0)));
    }
    if (paperTop) {
        fits.paper = binomial.describe(*paperTop, ModelKind::Paper);
    }

    // Sigma = 0 is always a stationary point; it goes first so that it wins a tie.
    const Maximiser mixture(terms.groups, given, progress);
    std::optional<Surface> top;
    if (paperTop && given.sigma.value_or(0) == 0) {
        const Surface boundary = mixture.evaluate(paperTop->point);
        top = boundary.information(sigmaAxis, sigmaAxis) > 0 ? std::optional(boundary) : top;
    }
    const double paperLambda = fits.paper ? fits.paper->parameters.lambda : 1;
    const std::array starts{startingPoint(terms.groups, 0.2, 2),
                            startingPoint(terms.groups, paperLambda, 1)};
    std::array<std::optional<Surface>, starts.size()> summits;
    progress.report(0.3);
    parallelFor(starts.size(), threads,
                [&](std::size_t start) { summits[start] = mixture.newtonMaximise(starts[start]); });
    for (const auto& summit : summits) {
        keepHigher(top, summit);
    }
    if (top) {
        fits.randomField = mixture.describe(*top, ModelKind::RandomField);
    }
    if (fits.randomField && paperTop && !given.sigma) {
        fits.randomField->likelihoodRatio = std::max(0.0, 2 * (top->value - paperTop->value));
    }
    return fits;
}

} // namespace termfield
