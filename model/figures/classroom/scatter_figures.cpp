// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/figures/ink.h"
#include "model/settings/example.h"

namespace termfield {

Figure GasFigures::scatter(Figure figure, const CountScatter& counts) const
{
    static constexpr double zeroRow = -0.5;
    const auto at = [](double logShare, double count) {
        return QPointF(logShare / std::numbers::ln10, std::max(std::log10(count), zeroRow));
    };
    QPolygonF outline;
    QList<QPointF> expected;
    for (const CountScatter::Slice& slice : counts.slices) {
        outline.prepend(at(slice.logShare, slice.band.low));
        outline.append(at(slice.logShare, slice.band.high));
        expected << at(slice.logShare, slice.expected);
    }
    figure.bands = {{outline, ink::solidBand}};
    figure.addCurve(expected, {ink::model, 1.4});
    figure.markStyles = {{Shape::TriangleDown, fieldColour(3.5), 4.5},
                         {Shape::Circle, ink::points, 3.5},
                         {Shape::TriangleUp, fieldColour(-3.5), 4.5}};
    for (const CountScatter::Point& point : counts.points) {
        figure.marks.push_back(
            {at(point.logShare, point.count), noItem, static_cast<std::uint32_t>(point.side + 1)});
    }
    figure.sortMarks();
    figure.x = {tr("Share of objects, N<sub>t</sub>"), Axis::Scale::Log};
    figure.y = {tr("Count, f<sub>t</sub>"),
                Axis::Scale::Log,
                Range{zeroRow - 0.2, std::max(1.0, std::ceil(figure.homeView().bottom()))},
                {{zeroRow, countText(0, m_locale)}}};
    figure.y.scaleHolds.low = 0;
    figure.key = {
        {.labelHtml =
             counts.parameters.sigma > 0
                 ? tr("95% band with σ = %1").arg(fixedText(counts.parameters.sigma, 1, m_locale))
                 : tr("95% band from λ and z alone"),
         .area = ink::solidBand},
        {tr("%1 of %2 terms outside")
             .arg(countText(counts.termsOutside, m_locale), countText(counts.terms, m_locale)),
         figure.markStyles.back()}};
    return figure;
}

Figure GasFigures::spread() const
{
    const SimulationLattice& lattice = m_experiment.lattice();
    std::vector<std::uint32_t> counts(lattice.dag->size());
    for (Node term = 0; term < counts.size(); ++term) {
        counts[term] = m_experiment.gas().count(term);
    }
    Parameters withoutSigma = m_experiment.settings().parameters;
    withoutSigma.sigma = 0;
    return scatter(
        start("spread", tr("All terms of the gas")),
        scatterOf(groupTerms(lattice.shares, counts, lattice.objects(), false, {}), withoutSigma));
}

Figure GasFigures::realSpread(const char* name, const QString& title,
                              CountScatter RealCounts::* model) const
{
    Figure figure = start(name, title);
    figure.provenance = exampleCredit();
    if (!m_scene.real) {
        figure.emptyMessage = tr("Reading the Gene Ontology…");
        return figure;
    }
    return scatter(figure, m_scene.real->*model);
}

Figure GasFigures::realUnderPaper() const
{
    return realSpread("go-paper", tr("Real GO data, without σ"), &RealCounts::paper);
}

Figure GasFigures::realUnderRandomField() const
{
    return realSpread("go-random-field", tr("Real GO data, with σ"), &RealCounts::randomField);
}

} // namespace termfield
