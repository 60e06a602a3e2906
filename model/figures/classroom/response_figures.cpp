// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/figures/ink.h"

namespace termfield {

Figure GasFigures::response(Figure figure, GasResponse::Points GasResponse::* curve) const
{
    const double temperature = m_scene.temperature;
    if (std::isinf(temperature)) {
        figure.emptyMessage =
            tr("At λ = 0 the temperature is infinite. Move λ, or tick Free field.");
        return figure;
    }
    const std::size_t column = m_scene.column.value_or(0);
    const Node term = m_excerpt.terms[column];
    const GasResponse& curves = m_experiment.response(term, temperature);
    const bool isByMu = curve == &GasResponse::occupancyByMu;
    const bool isHeat = curve == &GasResponse::heatCapacity;
    QList<QPointF> points;
    double most = 1e-9;
    for (const auto& [at, value] : curves.*curve) {
        points << QPointF(isByMu ? at : std::log10(at), value);
        most = std::max(most, value);
    }
    const double now =
        isByMu ? temperature * m_experiment.settings().parameters.logZ : std::log10(temperature);
    figure.x = {isByMu ? tr("Reward μ, at T = %1").arg(numberText(temperature, m_locale))
                       : tr("Temperature T, with μ held"),
                isByMu ? Axis::Scale::Linear : Axis::Scale::Log,
                Range{std::min(points.front().x(), now), std::max(points.back().x(), now)}};
    figure.y =
        isHeat ? Axis{tr("Heat capacity C"), Axis::Scale::Linear, Range{-0.04 * most, 1.3 * most}}
               : Axis{tr("Occupancy of %1").arg(termNames()[column].toHtmlEscaped()),
                      Axis::Scale::Linear, Range{-0.03, 1.03}};
    figure.markStyles = {{Shape::Circle, ink::text, 8}};
    figure.key = {{isHeat ? tr("Measured variance of βH") : tr("Running average"),
                   figure.markStyles.front()}};
    figure.addCurve(points, {ink::model, 1.8},
                    theoryLabel(isHeat ? tr("C") : tr("p<sub>t</sub>"), curves.ignoresCoupling));
    if (const auto measured =
            isHeat ? m_experiment.energyVariance() : m_experiment.meanOccupancy(term)) {
        figure.marks.push_back({{now, *measured}});
    }
    return figure;
}

Figure GasFigures::fermi() const
{
    return response(start("fermi", tr("Occupancy against μ")), &GasResponse::occupancyByMu);
}

Figure GasFigures::heating() const
{
    return response(start("heating", tr("Occupancy against T")),
                    &GasResponse::occupancyByTemperature);
}

Figure GasFigures::heatCapacity() const
{
    return response(start("heat-capacity", tr("Heat capacity")), &GasResponse::heatCapacity);
}

} // namespace termfield
