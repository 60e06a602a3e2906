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

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

// A point is (lambda, log z, sigma), followed by the coefficient of each covariate.
constexpr Index lambdaAxis = 0;
constexpr Index logZAxis = 1;
constexpr Index sigmaAxis = 2;
constexpr Index firstCovariateAxis = 3;

Parameters toParameters(const VectorXd& point)
{
    return {point[lambdaAxis],
            point[logZAxis],
            point[sigmaAxis],
            {point.begin() + firstCovariateAxis, point.end()}};
}

/// The design matrix has a row for each group and a column for each axis. The columns of lambda
/// and log z give logit p_t, those of the covariates add to logit q_t, and that of sigma is 0.
MatrixXd designMatrix(std::span<const TermGroup> groups, Index covariates)
{
    MatrixXd design = MatrixXd::Zero(std::ssize(groups), firstCovariateAxis + covariates);
    for (Index row = 0; row < design.rows(); ++row) {
        design(row, lambdaAxis) = -groups[row].exposure.logShare();
        design(row, logZAxis) = 1;
        for (Index column = 0; column < covariates; ++column) {
            design(row, firstCovariateAxis + column) = groups[row].exposure.covariates()[column];
        }
    }
    return design;
}

/// The log-likelihood around one point.
struct Surface {
    VectorXd point;
    double value = 0;
    VectorXd gradient;
    MatrixXd information;
};

class Maximiser
{
public:
    Maximiser(std::span<const TermGroup> groups, MatrixXd design, const GivenParameters& given,
              const Progress& progress)
        : m_groups(groups), m_design(std::move(design)),
          m_given{given.lambda, given.logZ, given.sigma}, m_progress(progress)
    {
        m_given.resize(m_design.cols());
    }

    Surface evaluate(const VectorXd& point) const;
    /// Newton's method, kept uphill where the surface is not concave. Coefficients start at 0.
    std::optional<Surface> newtonMaximise(const Parameters& from) const;
    /// Nothing if the data leave a parameter undetermined.
    std::optional<Fit> describe(const Surface& top, ModelKind model) const;

private:
    std::span<const TermGroup> m_groups;
    MatrixXd m_design;
    std::vector<std::optional<double>> m_given; ///< By axis.
    const Progress& m_progress;
};

Surface Maximiser::evaluate(const VectorXd& point) const
{
    const Parameters parameters = toParameters(point);
    // By group: the derivatives of its log-odds by the point, and of its likelihood by those.
    MatrixXd slopes = m_design;
    VectorXd byOdds(slopes.rows());
    VectorXd byOddsOdds(slopes.rows());
    VectorXd byOddsSigma(slopes.rows());
    VectorXd linkCurvature(slopes.rows());
    CountLikelihood sum;
    for (Index row = 0; row < slopes.rows(); ++row) {
        m_progress.throwIfCancelled();
        const TermGroup& group = m_groups[row];
        const CountLikelihood at = countLikelihood(group.count, group.exposure.law(parameters));
        const double rate = group.exposure.oddsByLogZ(parameters);
        slopes.row(row).head<2>() *= rate;
        byOdds[row] = group.terms * at.byOdds;
        byOddsOdds[row] = group.terms * at.byOddsOdds;
        byOddsSigma[row] = group.terms * at.byOddsSigma;
        linkCurvature[row] = byOdds[row] * rate * (1 - rate);
        sum.value += group.terms * at.value;
        sum.bySigma += group.terms * at.bySigma;
        sum.bySigmaSigma += group.terms * at.bySigmaSigma;
    }
    const auto weightedSquare = [](const auto& columns, const VectorXd& weights) -> MatrixXd {
        return columns.transpose().lazyProduct(weights.asDiagonal() * columns);
    };
    Surface surface{point, sum.value, slopes.transpose() * byOdds,
                    -weightedSquare(slopes, byOddsOdds)};
    // logit q_t is not linear in logit p_t, which lambda and log z act on.
    surface.information.topLeftCorner<2, 2>() +=
        weightedSquare(m_design.leftCols<2>(), linkCurvature);
    VectorXd withSigma = slopes.transpose() * byOddsSigma;
    withSigma[sigmaAxis] = sum.bySigmaSigma;
    surface.gradient[sigmaAxis] = sum.bySigma;
    surface.information.row(sigmaAxis) = -withSigma;
    surface.information.col(sigmaAxis) = -withSigma;
    for (Index axis = 0; axis < point.size(); ++axis) {
        if (m_given[axis]) {
            surface.gradient[axis] = 0;
            surface.information.row(axis).setUnit(axis);
            surface.information.col(axis).setUnit(axis);
        }
    }
    return surface;
}

std::optional<Surface> Maximiser::newtonMaximise(const Parameters& from) const
{
    VectorXd start = VectorXd::Zero(m_design.cols());
    start.head<firstCovariateAxis>() << from.lambda, from.logZ, from.sigma;
    VectorXd isFree(start.size());
    for (Index axis = 0; axis < start.size(); ++axis) {
        start[axis] = m_given[axis].value_or(start[axis]);
        isFree[axis] = m_given[axis] ? 0 : 1;
    }
    // A covariate may move the log-odds of a term as far as log z may.
    const VectorXd perLogOdds = m_design.cwiseAbs().colwise().maxCoeff().cwiseInverse();
    VectorXd longestStep = 5 * perLogOdds;
    longestStep.head<firstCovariateAxis>() << 1, 5, 1.5;
    VectorXd limits = GivenParameters::logZLimits.high * perLogOdds;
    limits.head<firstCovariateAxis>() << GivenParameters::lambdaLimits.high,
        GivenParameters::logZLimits.high, GivenParameters::sigmaLimits.high;

    Surface here = evaluate(start);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(here.information);
        const VectorXd along = solver.eigenvectors().transpose() * here.gradient;
        const VectorXd stiffness = solver.eigenvalues().cwiseAbs().cwiseMax(1e-12);
        VectorXd step =
            (solver.eigenvectors() * along.cwiseQuotient(stiffness)).cwiseProduct(isFree);
        if (step.dot(here.gradient) < 1e-10) {
            return here;
        }
        step /= std::max(1.0, step.cwiseAbs().cwiseQuotient(longestStep).maxCoeff());

        // The likelihood is even in sigma. Rounding may hide a last small gain, hence the slack.
        const auto moved = [&] {
            VectorXd point = here.point + step;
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
    const VectorXd variances = top.information.inverse().diagonal();
    std::vector<std::optional<Interval>> intervals(variances.size());
    for (Index axis = 0; axis < variances.size(); ++axis) {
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
    Fit fit{model,
            toParameters(top.point),
            logLikelihood,
            intervals[lambdaAxis],
            intervals[logZAxis],
            intervals[sigmaAxis],
            std::nullopt};
    for (Index axis = firstCovariateAxis; axis < variances.size(); ++axis) {
        fit.coefficientIntervals.push_back(*intervals[axis]);
    }
    return fit;
}

/// A start at which the dilute limit of eq. 18 gives the observed number of annotations.
Parameters startingPoint(std::span<const TermGroup> groups, double lambda, double sigma)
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

    const GivenParameters noField{given.lambda, given.logZ, 0.0};
    // The paper's likelihood can have a second, worse maximum at large lambda.
    const Maximiser binomial(terms.groups, designMatrix(terms.groups, 0), noField, progress);
    std::optional<Surface> paperTop;
    for (const double lambda : {0.0, 0.5, 1.0, 2.0, -1.0}) {
        keepHigher(paperTop, binomial.newtonMaximise(startingPoint(terms.groups, lambda, 0)));
    }
    if (paperTop) {
        fits.paper = binomial.describe(*paperTop, ModelKind::Paper);
    }

    // The random field is tested against sigma = 0 with the same covariates.
    const MatrixXd design =
        designMatrix(terms.groups, std::ssize(terms.groups.front().exposure.covariates()));
    const std::optional<Surface> nullTop = paperTop && design.cols() > firstCovariateAxis
                                               ? Maximiser(terms.groups, design, noField, progress)
                                                     .newtonMaximise(toParameters(paperTop->point))
                                               : paperTop;

    // Sigma = 0 is always a stationary point; it goes first so that it wins a tie.
    const Maximiser mixture(terms.groups, design, given, progress);
    std::optional<Surface> top;
    if (nullTop && given.sigma.value_or(0) == 0) {
        const Surface boundary = mixture.evaluate(nullTop->point);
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
    if (fits.randomField && nullTop && !given.sigma) {
        fits.randomField->likelihoodRatio = std::max(0.0, 2 * (top->value - nullTop->value));
    }
    return fits;
}

} // namespace termfield
