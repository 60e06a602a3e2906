// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/figures/ink.h"
#include "model/figures/size/size_figures.h"
#include "model/statmech/count_tails.h"

namespace termfield {
namespace {

/// A short level line over a term's column.
Curve levelAt(std::size_t column, double height)
{
    return {{{column + 0.58, height}, {column + 1.42, height}}, {ink::model, 1.8}};
}

/// (log rank, log value) for the positive values, highest first.
QList<QPointF> rankedLogs(std::vector<double> values)
{
    std::ranges::sort(values, std::greater());
    QList<QPointF> points;
    for (const double value : values) {
        if (value > 0) {
            points << QPointF(std::log10(points.size() + 1), std::log10(value));
        }
    }
    return points;
}

/// Keeps the points that are far enough from the last one kept to be told from it.
QList<QPointF> thinned(const QList<QPointF>& points)
{
    QList<QPointF> kept;
    for (const QPointF& point : points) {
        if (kept.isEmpty() || (point - kept.back()).manhattanLength() > 0.015 ||
            &point == &points.back()) {
            kept << point;
        }
    }
    return kept;
}

} // namespace

std::vector<GasPlot> GasFigures::plots()
{
    using enum GasPlot::Subject;
    return {{"tree", tr("The tree"), &GasFigures::tree, Tree, 0},
            {"lattice", tr("The lattice"), &GasFigures::lattice, Cells, 0},
            {"occupancy", tr("Occupancy"), &GasFigures::occupancy, Columns, 0},
            {"counts", tr("Counts"), &GasFigures::counts, Columns, 0},
            {"variance", tr("Fluctuations"), &GasFigures::variance, Columns},
            {"pairs", tr("Parent and child"), &GasFigures::pairs, Columns},
            {"fermi", tr("Occupancy against μ"), &GasFigures::fermi, Gas},
            {"heating", tr("Occupancy against T"), &GasFigures::heating, Gas},
            {"heat-capacity", tr("Heat capacity"), &GasFigures::heatCapacity, Gas},
            {"energy", tr("Energy"), &GasFigures::energy, Gas, 2},
            {"entropy", tr("Entropy"), &GasFigures::entropy, Gas, 2},
            {"zipf", tr("Zipf"), &GasFigures::zipf, Gas, 0},
            {"growth", tr("Growth"), &GasFigures::growth, Setup},
            {"spread", tr("All terms of the gas"), &GasFigures::spread, Gas},
            {"go-paper", tr("Real GO data, without σ"), &GasFigures::realUnderPaper, RealData},
            {"go-random-field", tr("Real GO data, with σ"), &GasFigures::realUnderRandomField,
             RealData}};
}

GasPlot GasFigures::plot(const QString& key)
{
    const std::vector<GasPlot> all = plots();
    return *std::ranges::find_if(
        all, [&](const GasPlot& entry) { return key == QLatin1String(entry.key); });
}

QString GasFigures::theoryLabel(const QString& symbolHtml, bool ignoresCoupling)
{
    return (ignoresCoupling ? tr("%1 if J were 0") : tr("Exact %1")).arg(symbolHtml);
}

QString GasFigures::theoryLabel(const QString& symbolHtml) const
{
    return theoryLabel(symbolHtml, m_experiment.exact().ignoresCoupling);
}

Figure GasFigures::byTerm(Figure figure, const QString& symbolHtml,
                          const std::function<Comparison(Node)>& compare) const
{
    figure.x = termAxis();
    figure.hasGrid = false;
    figure.markStyles = {{Shape::Circle, ink::text, 5}};
    QStringList details;
    for (std::size_t column = 0; column < m_excerpt.terms.size(); ++column) {
        const auto [measured, exact] = compare(m_excerpt.terms[column]);
        if (exact) {
            figure.links.push_back(levelAt(column, *exact));
        }
        if (measured) {
            figure.marks.push_back({{column + 1.0, *measured}, static_cast<Item>(column)});
        }
        details << tr("Average %1, theory %2")
                       .arg(numberText(measured.value_or(0), m_locale),
                            numberText(exact.value_or(0), m_locale));
    }
    figure.key = {{tr("Running average"), figure.markStyles.front()},
                  {.labelHtml = theoryLabel(symbolHtml), .line = levelAt(0, 0).style}};
    figure.nameOf = [names = termNames()](Item column) { return names.value(column); };
    figure.detailsOf = [details](Item column) { return details.value(column); };
    return figure;
}

Figure GasFigures::occupancy() const
{
    Figure figure = start("occupancy", tr("Occupancy"));
    figure.y = {tr("Share of cells filled"), Axis::Scale::Linear, Range{-0.03, 1.03}};
    return byTerm(figure, tr("p<sub>t</sub>"), [this](Node term) {
        return Comparison{m_experiment.meanOccupancy(term), m_experiment.exactOccupancy(term)};
    });
}

Figure GasFigures::variance() const
{
    double most = 1e-9;
    Figure figure =
        byTerm(start("variance", tr("Fluctuations")), tr("Var f<sub>t</sub>"), [&](Node term) {
            const double exact = m_experiment.exact().terms[term].variance;
            most = std::max(most, exact);
            return Comparison{m_experiment.countVariance(term), exact};
        });
    figure.y = {tr("Variance of the count"), Axis::Scale::Linear, Range{-0.04 * most, 1.4 * most}};
    return figure;
}

Figure GasFigures::pairs() const
{
    const SimulationLattice& lattice = m_experiment.lattice();
    const auto hasPairs = [&](Node term) {
        return lattice.applicable[term] > 0 && !lattice.dag->parents(term).empty();
    };
    Figure figure = byTerm(start("pairs", tr("Parent and child")), tr("P(both)"), [&](Node term) {
        const double objects = lattice.applicable[term];
        return hasPairs(term) ? Comparison{m_experiment.meanPairs(term) / objects,
                                           m_experiment.exact().terms[term].pairs / objects}
                              : Comparison{};
    });
    figure.y = {tr("Share with both term and parent"), Axis::Scale::Linear, Range{-0.03, 1.03}};
    if (m_experiment.settings().betaJ == 0 || m_experiment.exact().ignoresCoupling) {
        return figure;
    }
    const LineStyle byChance{ink::comparison, 1.5, Qt::DotLine};
    for (std::size_t column = 0; column < m_excerpt.terms.size(); ++column) {
        if (const Node term = m_excerpt.terms[column]; hasPairs(term)) {
            const double pairs = m_experiment.exact().terms[term].pairsByChance;
            figure.links.push_back(
                {levelAt(column, pairs / lattice.applicable[term]).points, byChance});
        }
    }
    figure.key.push_back({.labelHtml = tr("If they were independent"), .line = byChance});
    return figure;
}

Figure GasFigures::counts() const
{
    Figure figure = start("counts", tr("Counts"));
    figure.hasGrid = false;
    figure.namesTiles = false;
    figure.markStyles = {{Shape::Circle, Qt::white, 6.5, true},
                         {Shape::Circle, ink::text, 4},
                         {Shape::TriangleUp, fieldColour(-3.5), 8, true},
                         {Shape::TriangleDown, fieldColour(3.5), 8, true}};
    // Counts of many objects span decades, so they get a logarithmic axis with a row for 0.
    const bool isLog = m_experiment.lattice().objects() > 100;
    static constexpr double zeroRow = -0.45;
    const auto heightOf = [isLog](double count) {
        return isLog ? std::max(std::log10(count), zeroRow) : count;
    };

    QStringList details;
    double leastMean = m_experiment.lattice().objects();
    for (std::size_t column = 0; column < m_excerpt.terms.size(); ++column) {
        const Node term = m_excerpt.terms[column];
        leastMean = std::min(leastMean, m_experiment.exactCount(term));
        const CountLaw law = m_experiment.baselineLaw(term);
        const Interval band{countQuantile(0.025, law), countQuantile(0.975, law)};
        const double count = m_experiment.gas().count(term);
        const std::uint32_t outsideStyle = count > band.high ? 2 : 3;
        figure.tiles.push_back({QRectF(QPointF(column + 0.58, heightOf(band.low)),
                                       QPointF(column + 1.42, heightOf(band.high))),
                                ink::solidBand});
        figure.links.push_back(levelAt(column, heightOf(m_experiment.exactCount(term))));
        figure.marks.push_back({{column + 1.0, heightOf(m_experiment.meanCount(term))}, noItem, 0});
        figure.marks.push_back({{column + 1.0, heightOf(count)},
                                static_cast<Item>(column),
                                band.contains(count) ? 1 : outsideStyle});
        details << tr("Now %1, average %2, theory %3\nBand: %4 to %5")
                       .arg(countText(count, m_locale),
                            numberText(m_experiment.meanCount(term), m_locale),
                            numberText(m_experiment.exactCount(term), m_locale),
                            countText(band.low, m_locale), countText(band.high, m_locale));
    }
    figure.sortMarks();

    const double objects = m_experiment.lattice().objects();
    // In half decades, so that the axis seldom moves with the counts. Before the first sweep they
    // are those of a lattice that is still filling, and do not stretch it.
    auto marks = m_experiment.sweeps() == 0 ? std::exchange(figure.marks, {}) : figure.marks;
    const QRectF content = figure.homeView();
    figure.marks = std::move(marks);
    // The root of a count scatters by at most 1/2, so this leaves room for over three deviations.
    const double leastCount = std::pow(std::max(std::sqrt(leastMean) - 1.7, 0.0), 2);
    const double lowest = std::min(content.top(), heightOf(leastCount));
    const Range logRange{std::max(std::floor(2 * lowest) / 2, zeroRow - 0.15),
                         std::ceil(2 * content.bottom()) / 2};
    figure.x = termAxis();
    figure.y = {tr("Count, f<sub>t</sub>"), isLog ? Axis::Scale::Log : Axis::Scale::Whole,
                isLog ? logRange : Range{-0.04 * objects, 1.04 * objects}};
    if (isLog) {
        figure.y.specialTicks = {{zeroRow, countText(0, m_locale)}};
        figure.y.scaleHolds.low = 0;
    }
    figure.key = {
        {tr("Now"), figure.markStyles[1]},
        {tr("Average"), figure.markStyles[0]},
        {.labelHtml = theoryLabel(tr("C<sub>t</sub>")), .line = figure.links.front().style},
        {.labelHtml = tr("95% band from λ and z alone"), .area = ink::solidBand}};
    figure.nameOf = [names = termNames()](Item column) { return names.value(column); };
    figure.detailsOf = [details](Item column) { return details.value(column); };
    return figure;
}

Figure GasFigures::zipf() const
{
    Figure figure = start("zipf", tr("Zipf plot"));
    std::vector<double> means;
    std::vector<double> exact;
    for (Node term = 0; term < m_experiment.lattice().dag->size(); ++term) {
        means.push_back(m_experiment.meanCount(term));
        exact.push_back(m_experiment.exactCount(term));
    }
    const QList<QPointF> theory = thinned(rankedLogs(exact));
    if (theory.isEmpty()) {
        figure.emptyMessage = tr("No term is ever used. Raise z.");
        return figure;
    }
    figure.markStyles = {{Shape::Circle, ink::points, 4.5}};
    figure.key = {{tr("Running average"), figure.markStyles.front()}};
    figure.addCurve(theory, {ink::model, 1.4}, theoryLabel(tr("C<sub>t</sub>")));

    // Framed by the theory alone, so that the axes hold still while the averages settle.
    const QRectF view = figure.homeView();
    figure.x = {tr("Rank"), Axis::Scale::Log, Range{view.left(), view.right()}};
    figure.y = {tr("Count"), Axis::Scale::Log, Range{view.top() - 0.25, view.bottom() + 0.25}};
    const double slope = m_experiment.settings().parameters.lambda - 1;
    figure.addCurve({theory.front(), theory.front() + view.right() * QPointF(1, slope)},
                    {ink::comparison, 1.3, Qt::DashLine},
                    tr("Slope −(1 − λ) = %1").arg(fixedText(slope, m_locale)));
    for (const QPointF& point : thinned(rankedLogs(means))) {
        figure.marks.push_back({point});
    }
    return figure;
}

Figure GasFigures::growth() const
{
    const SimulationLattice& lattice = m_experiment.lattice();
    const Parameters& parameters = m_experiment.settings().parameters;
    const auto tree = equivalentTree(*lattice.dag);
    const auto settings =
        tree ? sizeSettingsOf({*tree, parameters.lambda, parameters.logZ}) : std::nullopt;
    if (!settings) {
        Figure figure;
        figure.emptyMessage =
            tr("This graph is too flat or too narrow to stand for a regular tree.");
        return figure;
    }
    const double logObjects = std::log(lattice.objects());
    constexpr double reach = 12;
    Figure figure =
        SizeFigures::staircase(studySize(*settings, logObjects, {}, {}, reach),
                               OntologyMarker{tr("This tree"), logObjects, tree->depth}, m_locale);
    figure.title = tr("Optimal depth, with z held as the tree grows");
    return figure;
}

Figure GasFigures::history(bool isEnergy) const
{
    Figure figure = isEnergy ? start("energy", tr("Energy")) : start("entropy", tr("Entropy"));
    const double decades = std::max(2.0, std::ceil(std::log10(m_experiment.sweeps() + 1)));
    figure.x = {tr("Sweeps"), Axis::Scale::Log, Range{-0.04, decades}};
    figure.y = {isEnergy ? tr("βH") : tr("S")};
    figure.markStyles = {{Shape::Circle, ink::faded.darker(125), 3.5}};
    QList<QPointF> running;
    for (const Experiment::Reading& reading : m_experiment.history()) {
        running << QPointF(std::log10(reading.sweep),
                           isEnergy ? reading.meanEnergy : reading.entropy);
        if (isEnergy) {
            figure.marks.push_back({{running.back().x(), reading.energy}});
        }
    }
    const double exact = isEnergy ? m_experiment.exact().energy : m_experiment.exact().entropy;
    if (isEnergy && !m_experiment.exact().ignoresCoupling) {
        // Framed by the exact fluctuations, so that the axis holds still.
        const double reach = std::max(4 * std::sqrt(m_experiment.exact().energyVariance), 0.5);
        figure.y.range = {exact - reach, exact + reach};
    }
    figure.addCurve({{0, exact}, {decades, exact}}, {ink::model, 1.8},
                    theoryLabel(isEnergy ? tr("mean") : tr("S (eq. 14)")));
    // With a coupling the cells are not independent, so their occupancies only bound the entropy.
    const QString estimate = m_experiment.settings().betaJ == 0
                                 ? tr("From the averages")
                                 : tr("Upper bound, from the averages");
    figure.addCurve(running, {ink::text, 1.4}, isEnergy ? tr("Running average") : estimate);
    return figure;
}

} // namespace termfield
