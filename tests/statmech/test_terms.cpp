// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/analysis_error.h"
#include "tests/support/fixtures.h"

namespace test_terms {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Four leaves: c, d and e under a; e and f under b.
constexpr const char* diamond = "r a<r b<r c<a d<a e<a,b f<b";

AnalysisOptions papersModelAt(double lambda, double logZ)
{
    AnalysisOptions options;
    options.model = ModelKind::Paper;
    options.given = {lambda, logZ, std::nullopt};
    return options;
}

double shareOf(const Analysis& analysis, const char* id)
{
    return analysis.prior.share[nodeOf(analysis, id)];
}

Dataset classified(Dataset dataset, const QString& rows)
{
    auto table = std::make_shared<ClassTable>();
    for (const QString& row : rows.split(' ')) {
        table->push_back({row.section(':', 0, 0).toStdString(),
                          dataset.ontology->resolve(row.section(':', 1).toStdString()).term,
                          table->size() + 1});
    }
    dataset.classes = table;
    return dataset;
}

} // namespace

class TestTerms : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void uniformPrior()
    {
        const auto analysis = analysed(sketchDataset(diamond));
        QCOMPARE(shareOf(*analysis, "r"), 1.0);
        QCOMPARE(shareOf(*analysis, "a"), 0.75);
        QCOMPARE(shareOf(*analysis, "e"), 0.25);
    }

    void annotationPrior()
    {
        // x's most specific terms are c and b, which get 1/2 each; b passes 1/4 to e and to f.
        // y gives 1/3 to each of c, d and e. Each leaf also has 1/4 of the extra unit.
        AnalysisOptions options;
        options.prior = PriorKind::Annotations;
        const auto analysis = analysed(sketchDataset(diamond, "x:r,a,c,b y:a"), options);
        QCOMPARE(shareOf(*analysis, "c"), (1.0 / 2 + 1.0 / 3 + 0.25) / 3);
        QCOMPARE(shareOf(*analysis, "d"), (1.0 / 3 + 0.25) / 3);
        QCOMPARE(shareOf(*analysis, "f"), (0.25 + 0.25) / 3);
        QCOMPARE(shareOf(*analysis, "b"), (0.5 + 1.0 / 3 + 0.5) / 3);
        QCOMPARE(shareOf(*analysis, "r"), 1.0);
    }

    void classPrior()
    {
        AnalysisOptions options = papersModelAt(0, 0);
        options.prior = PriorKind::Classes;
        const Dataset dataset = sketchDataset(diamond, "v:a w:c y:f");
        const auto analysis = analysed(classified(dataset, "v:c w:c x:c y:e z:e z:e"), options);
        QCOMPARE(analysis->objects, 5U);
        QCOMPARE(shareOf(*analysis, "b"), 0.4);
        QCOMPARE(analysis->states[nodeOf(*analysis, "d")], TermState::Masked);
        QCOMPARE(analysis->prior.misplacedAnnotations, 1U);
        // b applies to two objects, each with p = 1/2, and neither carries it: p = 2 / 4.
        const TermResult& b = *analysis->result(nodeOf(*analysis, "b"));
        QCOMPARE(b.expected, 1.0);
        QCOMPARE(b.log10P, std::log10(0.5));

        QVERIFY_THROWS_EXCEPTION(AnalysisError, analysed(classified(dataset, "v:a"), options));
        QVERIFY_THROWS_EXCEPTION(AnalysisError, analysed(classified(dataset, "v:c v:d"), options));
        QVERIFY_THROWS_EXCEPTION(AnalysisError, analysed(dataset, options));
    }

    void fieldsAndStatesByHand()
    {
        AnalysisOptions options = papersModelAt(-0.5, std::numbers::ln2);
        options.objects = 12;
        const auto analysis = analysed(sketchDataset(diamond, "x:c,d y:d z:d"), options);
        // At N = 1/4, z N^-lambda = 1, so p = 1/2, and 3 objects are applicable.
        const TermResult& c = *analysis->result(nodeOf(*analysis, "c"));
        QCOMPARE(analysis->states[nodeOf(*analysis, "c")], TermState::Measured);
        QCOMPARE(c.expected, 1.5);
        QCOMPARE(*c.betaDeltaV, std::numbers::ln2);
        QCOMPARE(*c.deltaV, 2 * std::numbers::ln2);
        QCOMPARE(*c.estimatedField, 4 * std::numbers::ln2);
        QCOMPARE(*c.intrinsicField, std::log(4));
        QCOMPARE(*c.thresholdedDeltaV, 0.0);
        QCOMPARE(c.shrunkenField, std::log(1.0 / 7) - std::log(1.5 / 11.5));

        QCOMPARE(analysis->states[nodeOf(*analysis, "d")], TermState::Saturated);
        QCOMPARE(analysis->states[nodeOf(*analysis, "e")], TermState::Unused);
        QVERIFY(!analysis->result(nodeOf(*analysis, "d"))->betaDeltaV);
        QVERIFY(!analysis->result(nodeOf(*analysis, "e"))->betaDeltaV);
        QVERIFY(analysis->result(nodeOf(*analysis, "d"))->shrunkenField < 0);
        QVERIFY(analysis->result(nodeOf(*analysis, "e"))->shrunkenField > 0);
    }

    void anUnusedTermNeverLooksOverUsed()
    {
        const auto analysis = analysed(sketchDataset(diamond, "x:a y:c z:f"), papersModelAt(0, -5));
        QVERIFY(analysis->result(nodeOf(*analysis, "d"))->shrunkenField < 0);
        QCOMPARE(*analysis->tint(nodeOf(*analysis, "d")), 0.0);
    }

    void deltaVHasNoValueAtLambdaZero()
    {
        const auto analysis = analysed(sketchDataset(diamond, "x:a y:c z:f"), papersModelAt(0, 0));
        const TermResult& a = *analysis->result(nodeOf(*analysis, "a"));
        QCOMPARE(*a.betaDeltaV, std::log(1.25));
        QVERIFY(!a.deltaV && !a.estimatedField && !a.intrinsicField);
    }

    void derivedFiguresByHand()
    {
        AnalysisOptions options = papersModelAt(0, 0);
        options.omega = 3;
        const auto analysis = analysed(sketchDataset("r a<r b<r", "x:r,a y:b"), options);
        // The shares add up to 2, there are 2 objects, and every p is 1/2.
        const double bit = std::numbers::ln2;
        QCOMPARE(analysis->information.termsPerObject, 1.5);
        QCOMPARE(analysis->information.perObject, bit);
        QCOMPARE(analysis->information.total, 2 * bit);
        QCOMPARE(analysis->potentials->entropy, 4 * bit);
        QCOMPARE(analysis->potentials->betaFreeEnergy, -4 * bit);
        QCOMPARE(analysis->potentials->betaOmega, 2 * bit);
    }

    void qValuesFollowBenjaminiAndHochberg()
    {
        std::mt19937 random(4);
        AnalysisOptions options = papersModelAt(0.2, -3);
        options.objects = 2000;
        const auto analysis = analysed(
            drawAnnotations(randomOntology(200, 0.2, random), 2000, {0.2, -3, 1}, random), options);
        std::vector<double> sorted(200);
        for (Node node = 0; node < 200; ++node) {
            sorted[node] = analysis->result(node)->log10P;
        }
        std::ranges::sort(sorted);
        for (Node node = 0; node < 200; ++node) {
            const TermResult& result = *analysis->result(node);
            double log10Q = 0;
            for (int rank = 1; rank <= 200; ++rank) {
                if (sorted[rank - 1] >= result.log10P) {
                    log10Q = std::min(log10Q, sorted[rank - 1] + std::log10(200.0 / rank));
                }
            }
            COMPARE_NEAR(result.log10Q, log10Q, 1e-12);
            QCOMPARE(result.significant, log10Q <= std::log10(0.05));
        }
        QVERIFY(analysis->significantTerms() > 0);
    }

    void maskedTermsLeaveTheFitButStayInTheGraph()
    {
        AnalysisOptions options = papersModelAt(0, 0);
        options.mask.termIds = {"c"};
        const auto analysis = analysed(sketchDataset(diamond, "x:c y:d"), options);
        QVERIFY(!analysis->result(nodeOf(*analysis, "c")));
        QCOMPARE(shareOf(*analysis, "a"), 0.75);
        QCOMPARE(analysis->totals[nodeOf(*analysis, "a")].terms, 3U);
        QCOMPARE(analysis->totals[nodeOf(*analysis, "a")].annotations, 1U);
    }

    void correlationAgreesWithScipy()
    {
        const std::vector<double> x{1, 2, 4, 8, 16, 3, 9};
        const std::vector<std::uint32_t> y{2, 1, 7, 5, 30, 4, 0};
        const auto found = correlateLogs(x, y);
        QCOMPARE(found->points, 6U);
        COMPARE_NEAR(*found->r, 0.8557451208162703, 1e-12);
        COMPARE_NEAR(found->slope, 1.006293426437997, 1e-12);
        COMPARE_NEAR(found->rInterval->low, 0.1446230404362821, 1e-10);
        COMPARE_NEAR(found->rInterval->high, 0.9839578803359084, 1e-10);
        COMPARE_NEAR(*found->log10P, std::log10(0.02971327144996501), 1e-10);
    }
};

QTEST_GUILESS_MAIN(TestTerms)

} // namespace test_terms

#include "test_terms.moc"
