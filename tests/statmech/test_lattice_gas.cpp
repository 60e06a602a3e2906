// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/experiment.h"
#include "tests/support/fixtures.h"

namespace test_lattice_gas {

using namespace termfield;
using namespace termfield::testing;

namespace {

std::shared_ptr<const SimulationLattice> latticeOf(const QString& sketch, std::size_t objects)
{
    const auto ontology = sketchOntology(sketch);
    return std::make_shared<const SimulationLattice>(
        makeLattice(ontology, std::make_shared<const Dag>(wholeDag(*ontology)), objects, 3));
}

/// beta H of one object's row, whose bits are its cells, from eq. 4 and 5 and the list of links.
double rowEnergy(const SimulationLattice& lattice, const GasSettings& settings, unsigned bits,
                 std::size_t object = 0)
{
    const Parameters& p = settings.parameters;
    double energy = 0;
    for (Node term = 0; term < lattice.dag->size(); ++term) {
        if ((bits >> term & 1U) != 0) {
            energy += (lattice.isValidCell(object, term) ? p.lambda * std::log(lattice.shares[term])
                                                         : settings.betaH) -
                      p.logZ;
        }
    }
    for (const Link& link : lattice.ontology->links()) {
        energy -= settings.betaJ * (bits >> link.child & bits >> link.parent & 1U);
    }
    return energy;
}

/// The equilibrium of a lattice of 2 objects and 5 terms, from all of its 1,024 states.
ExactGas enumerated(const SimulationLattice& lattice, const GasSettings& settings)
{
    const auto energyOf = [&](unsigned bits) {
        return rowEnergy(lattice, settings, bits & 31U, 0) +
               rowEnergy(lattice, settings, bits >> 5, 1);
    };
    const auto sum = [&](const std::function<double(unsigned)>& value) {
        double total = 0;
        for (unsigned bits = 0; bits < 1024; ++bits) {
            total += std::isinf(energyOf(bits)) ? 0 : value(bits) * std::exp(-energyOf(bits));
        }
        return total;
    };
    const double partition = sum([](unsigned) { return 1; });
    const auto mean = [&](const std::function<double(unsigned)>& value) {
        return sum(value) / partition;
    };
    const auto cell = [](unsigned object, Node term) {
        return [=](unsigned bits) { return bits >> (5 * object + term) & 1U; };
    };
    ExactGas gas;
    gas.energy = mean(energyOf);
    gas.energyVariance =
        mean([&](unsigned bits) { return std::pow(energyOf(bits) - gas.energy, 2); });
    gas.entropy =
        mean([&](unsigned bits) { return -std::log(std::exp(-energyOf(bits)) / partition); });
    for (Node term = 0; term < 5; ++term) {
        ExactGas::Term& exact = gas.terms.emplace_back();
        const auto count = [&](unsigned bits) { return cell(0, term)(bits) + cell(1, term)(bits); };
        exact.count = mean(count);
        exact.variance =
            mean([&](unsigned bits) { return std::pow(count(bits) - exact.count, 2); });
        for (const unsigned object : {0U, 1U}) {
            const double valid = lattice.isValidCell(object, term) ? 1 : 0;
            exact.validCount += valid * mean(cell(object, term));
            for (const Node parent : lattice.dag->parents(term)) {
                exact.pairs += valid * mean([&](unsigned bits) {
                                   return cell(object, term)(bits) * cell(object, parent)(bits);
                               });
                exact.pairsByChance +=
                    valid * mean(cell(object, term)) * mean(cell(object, parent));
            }
        }
    }
    return gas;
}

/// A tree whose two objects have paths of different lengths. A parent comes after its child.
std::shared_ptr<const SimulationLattice> tinyTree()
{
    const auto ontology = sketchOntology("c a<c e<c b<e f<e");
    return std::make_shared<const SimulationLattice>(
        makeLattice(ontology, std::make_shared<const Dag>(wholeDag(*ontology)), 2, std::nullopt));
}

unsigned rowBits(const LatticeGas& gas)
{
    unsigned bits = 0;
    for (const Node term : gas.termsOf(0)) {
        bits |= 1U << term;
    }
    return bits;
}

} // namespace

class TestLatticeGas : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void samplerAgreesWithExactEnumeration_data()
    {
        QTest::addColumn<double>("betaH");
        QTest::addColumn<double>("betaJ");
        QTest::newRow("ideal") << infinity << 0.0;
        QTest::newRow("mis-annotation") << 1.0 << 0.0;
        QTest::newRow("attraction") << infinity << 1.2;
        QTest::newRow("both") << 1.5 << 0.9;
        QTest::newRow("repulsion and mis-annotation") << 0.3 << -1.5;
    }
    void samplerAgreesWithExactEnumeration()
    {
        SKIP_IN_A_QUICK_RUN();
        QFETCH(double, betaH);
        QFETCH(double, betaJ);
        // Parents come both before and after their children, and one term has two.
        const auto lattice = latticeOf("c a<c e<c b<a,e d<a f<e", 1);
        const GasSettings settings{{0.4, -0.6, 0}, {}, betaH, betaJ};
        LatticeGas gas(lattice, settings.fields(*lattice, 1), 1);

        constexpr int sweeps = 400'000;
        std::array<double, 64> seen{};
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            gas.updateObject(0);
            seen[rowBits(gas)] += 1.0 / sweeps;
        }
        COMPARE_NEAR(gas.energy(), rowEnergy(*lattice, settings, rowBits(gas)), 1e-9);
        double partition = 0;
        for (unsigned bits = 0; bits < seen.size(); ++bits) {
            partition += std::exp(-rowEnergy(*lattice, settings, bits));
        }
        for (unsigned bits = 0; bits < seen.size(); ++bits) {
            const double exact = std::exp(-rowEnergy(*lattice, settings, bits)) / partition;
            // Six standard errors, which leaves room for the correlation between sweeps.
            COMPARE_NEAR(seen[bits], exact, 6 * std::sqrt(exact / sweeps));
        }
    }

    void exactValuesAgreeWithEnumeration_data() { samplerAgreesWithExactEnumeration_data(); }
    void exactValuesAgreeWithEnumeration()
    {
        QFETCH(double, betaH);
        QFETCH(double, betaJ);
        const auto lattice = tinyTree();
        const GasSettings settings{{0.4, -0.6, 0}, {}, betaH, betaJ};
        Experiment experiment(lattice, settings, 1);
        const ExactGas& found = experiment.exact();
        const ExactGas expected = enumerated(*lattice, settings);
        QVERIFY(!found.ignoresCoupling);
        COMPARE_NEAR(found.energy, expected.energy, 1e-12);
        COMPARE_NEAR(found.energyVariance, expected.energyVariance, 1e-12);
        COMPARE_NEAR(found.entropy, expected.entropy, 1e-12);
        experiment.run(20'000, infinity);
        COMPARE_NEAR(*experiment.energyVariance(), expected.energyVariance,
                     0.08 * expected.energyVariance);
        for (Node term = 0; term < 5; ++term) {
            using Term = ExactGas::Term;
            for (const auto value : {&Term::validCount, &Term::count, &Term::variance, &Term::pairs,
                                     &Term::pairsByChance}) {
                COMPARE_NEAR(found.terms[term].*value, expected.terms[term].*value, 1e-12);
            }
            COMPARE_NEAR(*experiment.countVariance(term), expected.terms[term].variance, 0.03);
            COMPARE_NEAR(experiment.meanPairs(term), expected.terms[term].pairs, 0.03);
        }
    }

    void curvesAgreeWithEnumeration_data() { samplerAgreesWithExactEnumeration_data(); }
    void curvesAgreeWithEnumeration()
    {
        QFETCH(double, betaH);
        QFETCH(double, betaJ);
        const auto lattice = tinyTree();
        // At T = 2 these are mu = -1.2, h = 2 beta h and J = 2 beta J.
        const Experiment experiment(lattice, {{0.4, -0.6, 0}, {}, betaH, betaJ}, 1);
        const auto at = [&](double temperature, double mu) {
            return enumerated(*lattice, {{0.8 / temperature, mu / temperature, 0},
                                         {},
                                         2 * betaH / temperature,
                                         2 * betaJ / temperature});
        };
        const Node term = lattice->leafOfObject[1];
        const GasResponse& curves = experiment.response(term, 2);
        for (const std::size_t point : {15, 60}) {
            const auto [mu, byMu] = curves.occupancyByMu[2 * point];
            COMPARE_NEAR(byMu, at(2, mu).terms[term].validCount, 1e-12);
            const auto [t, byTemperature] = curves.occupancyByTemperature[point];
            COMPARE_NEAR(byTemperature, at(t, -1.2).terms[term].validCount, 1e-12);
            // The heat capacity as a slope, though it is worked out as a variance.
            const auto heat = [&](double temperature) {
                return temperature * at(temperature, -1.2).energy;
            };
            COMPARE_NEAR(curves.heatCapacity[point].second,
                         (heat(t + 1e-5) - heat(t - 1e-5)) / 2e-5, 1e-6);
        }
    }

    void aCouplingThatCannotBeSolvedIsSaidToBeIgnored()
    {
        const GasSettings settings{{0.4, -0.6, 0}, {}, infinity, 1};
        const Experiment onDiamond(latticeOf("c a<c e<c b<a,e", 2), settings, 1);
        QVERIFY(onDiamond.exact().ignoresCoupling && onDiamond.response(0, 1).ignoresCoupling);
        QVERIFY(solveGas(*tinyTree(), settings.fields(*tinyTree(), 1), 4).ignoresCoupling);
    }

    void aFlipCostsWhatTheEnergyChangesBy()
    {
        const auto lattice = latticeOf("c a<c e<c b<a,e d<a f<e", 1);
        GasSettings settings{{0.4, -0.6, 0}, {}, 2, 0.7};
        LatticeGas gas(lattice, settings.fields(*lattice, 1), 1);
        for (const Node term : {0, 2, 1, 0, 4, 5, 3, 2, 0}) {
            const double before = rowEnergy(*lattice, settings, rowBits(gas));
            const double cost = gas.flipCost(0, term);
            gas.flip(0, term);
            COMPARE_NEAR(cost, rowEnergy(*lattice, settings, rowBits(gas)) - before, 1e-12);
            COMPARE_NEAR(gas.energy(), before + cost, 1e-12);
        }

        settings.betaH = infinity;
        gas.setFields(settings.fields(*lattice, 1));
        for (Node term = 0; term < 6; ++term) {
            gas.flip(0, term);
            QVERIFY(lattice->isValidCell(0, term) || !gas.isOccupied(0, term));
        }
        COMPARE_NEAR(gas.energy(), rowEnergy(*lattice, settings, rowBits(gas)), 1e-12);
    }

    void averagesConvergeOnEquations6And9And14()
    {
        SKIP_IN_A_QUICK_RUN();
        // With lambda = 1 and z = 1, p = 1 / (1 + N): 1/2 at the root and 7/8 at a leaf.
        Experiment experiment(std::make_shared<const SimulationLattice>(makeLattice({}, 21, 1)),
                              {{1, 0, 0}, {}}, 1);
        QCOMPARE(experiment.lattice().dag->shape().terms, 12U);
        QCOMPARE(experiment.lattice().dag->shape().leaves, 7U);
        QCOMPARE(experiment.exactOccupancy(11), 7.0 / 8);
        QCOMPARE(experiment.exactCount(11), 3 * 7.0 / 8);
        while (experiment.sweeps() < 20'000) {
            experiment.finishSweep();
        }
        COMPARE_NEAR(*experiment.meanOccupancy(0), 0.5, 0.004);
        COMPARE_NEAR(experiment.meanCount(11), 3 * 7.0 / 8, 0.02);

        // One term has N = 1, one 3/7, three 2/7 and seven 1/7.
        double entropy = 0;
        double energy = 0;
        for (const auto& [terms, share] :
             {std::pair(1, 1.0), {1, 3.0 / 7}, {3, 2.0 / 7}, {7, 1.0 / 7}}) {
            const double p = 1 / (1 + share);
            entropy -= terms * 21 * share * (p * std::log(p) + (1 - p) * std::log(1 - p));
            energy += terms * 21 * share * p * std::log(share);
        }
        QCOMPARE(experiment.exact().entropy, entropy);
        QCOMPARE(experiment.exact().energy, energy);
        COMPARE_NEAR(experiment.history().back().entropy, entropy, 0.1);
        COMPARE_NEAR(experiment.history().back().meanEnergy, energy, 0.15);
        QVERIFY(experiment.history().size() < 250);
    }

    void solvesForZ()
    {
        // An object of Fig. 2 has 23/7 terms to choose from, so half of them is z = 1.
        const SimulationLattice lattice = makeLattice({}, 21, 1);
        QCOMPARE(mostTermsPerObject(lattice), 23.0 / 7);
        COMPARE_NEAR(logZForTermsPerObject(lattice, 0, 23.0 / 14), 0, 1e-12);
        COMPARE_NEAR(termsPerObject(lattice, {-3, logZForTermsPerObject(lattice, -3, 3.2), 0}), 3.2,
                     1e-10);
    }

    void growsTrees()
    {
        using Kind = TreeRecipe::Kind;
        const GraphShape regular = makeLattice({Kind::Regular, 3, 4}, 1, 1).dag->shape();
        QCOMPARE(regular.terms, 121U);
        QCOMPARE(regular.leaves, 81U);

        double children = 0;
        double parents = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto dag = makeLattice({Kind::GaltonWatson, 3, 5}, 1, seed).dag;
            QCOMPARE(dag->depth(dag->size() - 1), 5U);
            for (Node node = 0; node < dag->size(); ++node) {
                parents += dag->depth(node) == 4 ? 1 : 0;
                children += dag->depth(node) == 5 ? 1 : 0;
            }
        }
        COMPARE_NEAR(children / parents, 3, 0.1);
    }

    void drawsRestOnWhatTheStandardFixes()
    {
        // The standard gives this as the 10,000th number of a default mt19937_64.
        RandomEngine random;
        random.discard(9999);
        QCOMPARE(drawUniform(random),
                 (static_cast<double>(9981545732273789042ULL >> 12) + 0.5) / 4503599627370496.0);
    }
};

QTEST_GUILESS_MAIN(TestLatticeGas)

} // namespace test_lattice_gas

#include "test_lattice_gas.moc"
