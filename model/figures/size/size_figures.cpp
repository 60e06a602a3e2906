// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/size/size_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/results/size_report.h"

#include <array>

namespace termfield {

std::optional<OntologyMarker> OntologyMarker::of(const QString& name,
                                                 const SizeAssessment& assessment,
                                                 const SizeSettings& settings)
{
    if (assessment.settings.branching != settings.branching) {
        return std::nullopt;
    }
    return OntologyMarker{name, std::log(assessment.objects), assessment.settings.referenceDepth};
}

Figure SizeFigures::start(const char* name, const QString& title, const SizeSettings& settings)
{
    Figure figure;
    figure.name = QLatin1String(name);
    figure.recipe = {u"size/"_s + figure.name};
    figure.title = title;
    figure.provenance = SizeReport::settingsLine(settings);
    return figure;
}

Axis SizeFigures::depthAxis()
{
    return {tr("Depth of the tree, L"), Axis::Scale::Whole};
}

QColor SizeFigures::colourOf(std::size_t curve)
{
    constexpr std::array colours{ink::model,
                                 ink::comparison,
                                 QColor(0x33, 0x22, 0x88),
                                 QColor(0x99, 0x88, 0x22),
                                 QColor(0x44, 0x44, 0x44),
                                 QColor(0x55, 0xaa, 0xcc)};
    return colours[curve % colours.size()];
}

QString SizeFigures::seriesOf(const Staircase& staircase)
{
    return u"lambda %1"_s.arg(staircase.settings().lambda);
}

void SizeFigures::addCurves(Figure& figure, const SizeStudy& study, const CurveOf& curveOf,
                            const QLocale& locale)
{
    const auto add = [&](const Staircase& staircase, LineStyle style) {
        style.series = seriesOf(staircase);
        const QString label = tr("λ = %1").arg(numberText(staircase.settings().lambda, locale));
        figure.addCurve(curveOf(staircase), style, label);
        // Named at its end too, since colour must not stand alone.
        if (const auto& points = figure.curves.back().points;
            !study.pinned.empty() && !points.isEmpty()) {
            figure.labels.push_back({points.back(), label});
        }
    };
    for (std::size_t pin = 0; pin < study.pinned.size(); ++pin) {
        if (study.pinned[pin] != study.staircase) {
            add(*study.pinned[pin], {colourOf(pin + 1), 1.4});
        }
    }
    add(*study.staircase, {colourOf(0), 2.2});
}

void SizeFigures::addRing(Figure& figure, QPointF at, const QString& labelHtml, bool isCursor)
{
    MarkStyle ring{.colour = Qt::white, .size = 11, .outlined = true, .isCursor = isCursor};
    figure.addMark(at, ring);
    ring.size = 9;
    figure.key.push_back({labelHtml, ring});
}

} // namespace termfield
