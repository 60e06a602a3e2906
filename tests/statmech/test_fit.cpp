// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/fixtures.h"

namespace test_fit {

using namespace termfield;
using namespace termfield::testing;

namespace {

bool covers(const std::optional<Interval>& interval, double value)
{
    return interval && interval->contains(value);
}

/// The paper's likelihood, term by term from eq. 16 and 18.
double binomialLogLikelihood(const Analysis& analysis, double lambda, double logZ)
{
    const double n = analysis.objects;
    double sum = 0;
    for (Node node = 0; node < analysis.dag.size(); ++node) {
        const double share = analysis.prior.share[node];
        const double chance = share / (1 + std::exp(-logZ) * std::pow(share, lambda));
        const double f = analysis.usage.direct[node];
        sum += std::lgamma(n + 1) - std::lgamma(f + 1) - std::lgamma(n - f + 1) +
               f * std::log(chance) + (n - f) * std::log1p(-chance);
    }
    return sum;
}

AnalysisOptions withObjects(std::uint32_t objects)
{
    AnalysisOptions options;
    options.objects = objects;
    return options;
}

/// Draws the counts of 3,000 terms, whose log-odds an age and a flag shift by -0.4 and 1.2.
TermGroups groupsWithPlantedCovariates(double sigma, unsigned seed)
{
    constexpr int terms = 3000;
    constexpr int objects = 10'000;
    std::mt19937 random(seed);
    std::vector<double> shares;
    std::vector<std::uint32_t> counts;
    std::vector<Covariate> covariates(2);
    for (int term = 0; term < terms; ++term) {
        const double share = shares.emplace_back(std::pow(2, -2 - term % 8));
        const double age = covariates[0].emplace_back(2000 + term % 5);
        const double flag = covariates[1].emplace_back(term % 3 == 0 ? 1 : 0);
        const double chance = share / (1 + std::exp(3) * std::pow(share, 0.3));
        const double logOdds = std::log(chance / (1 - chance)) - 0.4 * (age - 2002) +
                               1.2 * (flag - 1.0 / 3) + sigma * std::normal_distribution()(random);
        counts.push_back(std::binomial_distribution(objects, 1 / (1 + std::exp(-logOdds)))(random));
    }
    return groupTerms(shares, counts, objects, false, covariates);
}

} // namespace

class TestFit : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void recoversKnownParameters_data()
    {
        QTest::addColumn<Parameters>("truth");
        QTest::newRow("like GO") << Parameters{0.1, -3, 2.5};
        QTest::newRow("specific terms favoured") << Parameters{0.5, -5, 1};
        QTest::newRow("general terms favoured") << Parameters{-0.3, -0.5, 0.6};
        QTest::newRow("very wide field") << Parameters{0.3, -6, 3.7};
    }
    void recoversKnownParameters()
    {
        SKIP_IN_A_QUICK_RUN();
        QFETCH(Parameters, truth);
        constexpr int replicates = 20;
        std::array<int, 3> covered{};
        Parameters mean;
        for (unsigned seed = 0; seed < replicates; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset =
                drawAnnotations(randomOntology(1500, 0.2, random), 10000, truth, random);
            const auto fit = analysed(dataset, withObjects(10000))->fit();
            QVERIFY(fit);
            covered[0] += covers(fit->lambdaInterval, truth.lambda);
            covered[1] += covers(fit->logZInterval, truth.logZ);
            covered[2] += covers(fit->sigmaInterval, truth.sigma);
            mean = {mean.lambda + fit->parameters.lambda / replicates,
                    mean.logZ + fit->parameters.logZ / replicates,
                    mean.sigma + fit->parameters.sigma / replicates};
            QVERIFY(*fit->log10LikelihoodRatioP() < -10);
        }
        // True 95% intervals miss five or more times in twenty with a chance of 0.003.
        QVERIFY(std::ranges::min(covered) >= 16);
        COMPARE_NEAR(mean.lambda, truth.lambda, 0.07);
        COMPARE_NEAR(mean.logZ, truth.logZ, 0.45);
        COMPARE_NEAR(mean.sigma, truth.sigma, 0.05 * truth.sigma);
    }

    void recoversPlantedCovariates()
    {
        SKIP_IN_A_QUICK_RUN();
        constexpr int replicates = 20;
        std::array<int, 2> covered{};
        for (unsigned seed = 0; seed < replicates; ++seed) {
            const Fits fits = fitModels(groupsWithPlantedCovariates(1, seed), {}, 1);
            QVERIFY(fits.randomField && fits.paper);
            QVERIFY(fits.paper->parameters.coefficients.empty());
            const Fit& fit = *fits.randomField;
            COMPARE_NEAR(fit.parameters.coefficients.at(0), -0.4, 0.06);
            COMPARE_NEAR(fit.parameters.coefficients.at(1), 1.2, 0.17);
            COMPARE_NEAR(fit.parameters.lambda, 0.3, 0.07);
            COMPARE_NEAR(fit.parameters.logZ, -3, 0.3);
            COMPARE_NEAR(fit.parameters.sigma, 1, 0.07);
            covered[0] += covers(fit.coefficientIntervals.at(0), -0.4);
            covered[1] += covers(fit.coefficientIntervals.at(1), 1.2);
        }
        QVERIFY(std::ranges::min(covered) >= 16);
    }

    void aCovariateIsNotTakenForARandomField()
    {
        const Fits fits = fitModels(groupsWithPlantedCovariates(0, 1), {}, 1);
        QVERIFY(fits.randomField);
        COMPARE_NEAR(fits.randomField->parameters.coefficients.at(1), 1.2, 0.03);
        QVERIFY(fits.randomField->parameters.sigma < 0.05);
        QVERIFY(*fits.randomField->log10LikelihoodRatioP() > -3);
    }

    void findsNoFieldInThePapersOwnData()
    {
        SKIP_IN_A_QUICK_RUN();
        int rejections = 0;
        int atBoundary = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset =
                drawAnnotations(randomOntology(800, 0.2, random), 20000, {0.3, -3, 0}, random);
            const Fits fits = analysed(dataset, withObjects(20000))->fits;
            QVERIFY(fits.randomField && fits.paper);
            COMPARE_NEAR(fits.paper->parameters.lambda, 0.3, 0.03);
            COMPARE_NEAR(fits.paper->parameters.logZ, -3, 0.12);
            QVERIFY(fits.randomField->parameters.sigma < 0.15);
            rejections += *fits.randomField->log10LikelihoodRatioP() < std::log10(0.05);
            atBoundary += fits.randomField->parameters.sigma == 0;
        }
        QVERIFY(rejections <= 3);
        QVERIFY(atBoundary >= 5);
    }

    void papersFitBeatsEveryPointOfAGrid()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            AnalysisOptions options = withObjects(3000);
            options.model = ModelKind::Paper;
            const auto analysis = analysed(
                drawAnnotations(randomOntology(150, 0.2, random), 3000, {0.2, -4, 2}, random),
                options);
            QVERIFY(analysis->fit());
            const Fit& fit = *analysis->fit();
            COMPARE_NEAR(
                fit.logLikelihood,
                binomialLogLikelihood(*analysis, fit.parameters.lambda, fit.parameters.logZ), 1e-6);
            for (int lambda = -20; lambda <= 40; ++lambda) {
                for (int logZ = -40; logZ <= 10; ++logZ) {
                    QVERIFY(binomialLogLikelihood(*analysis, lambda / 10.0, logZ / 2.0) <=
                            fit.logLikelihood + 1e-6);
                }
            }
        }
    }

    void intervalMatchesTheCurvatureWithLambdaGiven()
    {
        std::mt19937 random(3);
        AnalysisOptions options = withObjects(3000);
        options.model = ModelKind::Paper;
        options.given.lambda = 0.25;
        const auto analysis = analysed(
            drawAnnotations(randomOntology(150, 0.2, random), 3000, {0.2, -2, 0}, random), options);
        const Fit& fit = *analysis->fit();
        QCOMPARE(fit.parameters.lambda, 0.25);
        QVERIFY(!fit.lambdaInterval);
        const auto at = [&](double step) {
            return binomialLogLikelihood(*analysis, 0.25, fit.parameters.logZ + step);
        };
        const double information = (2 * at(0) - at(0.01) - at(-0.01)) / 1e-4;
        COMPARE_NEAR(fit.logZInterval->high - fit.parameters.logZ,
                     1.959964 / std::sqrt(information), 1e-5);
    }

    void warnsOfNegativeLambdaOnlyWhenItIsCertain()
    {
        Fit fit;
        fit.parameters.lambda = -0.1;
        fit.lambdaInterval = {-0.25, 0.05};
        QVERIFY(!fit.isLambdaSurelyNegative());
        fit.lambdaInterval = {-0.15, -0.05};
        QVERIFY(fit.isLambdaSurelyNegative());
    }

    void givesCountsAndAReasonWhereNoFitIsPossible_data()
    {
        QTest::addColumn<QString>("ontology");
        QTest::addColumn<QString>("annotations");
        QTest::addColumn<NoFitReason>("reason");
        const QString star = "r a<r b<r c<r d<r e<r f<r g<r h<r i<r j<r";
        QTest::newRow("no annotations") << star << "" << NoFitReason::NoAnnotations;
        QTest::newRow("a handful of terms") << "r a<r b<r" << "x:a y:b" << NoFitReason::TooFewTerms;
        QTest::newRow("one prior value")
            << "a b c d e f g h i j k" << "x:a y:a,b" << NoFitReason::OneShare;
        QTest::newRow("only the root is used") << star << "x:r y:r" << NoFitReason::Undetermined;
    }
    void givesCountsAndAReasonWhereNoFitIsPossible()
    {
        QFETCH(QString, ontology);
        QFETCH(QString, annotations);
        const auto analysis = analysed(sketchDataset(ontology, annotations));
        QVERIFY(!analysis->fit());
        QTEST(analysis->fits.reason, "reason");
        QCOMPARE(analysis->objects, annotations.isEmpty() ? 0U : 2U);
        QVERIFY(analysis->subtrees.findings.empty());
    }
};

QTEST_GUILESS_MAIN(TestFit)

} // namespace test_fit

#include "test_fit.moc"
