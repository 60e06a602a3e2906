// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/classroom/staging.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"

#include <QCoreApplication>

namespace termfield {
namespace {

struct Staging {
    Q_DECLARE_TR_FUNCTIONS(Staging)
};

bool sharesScales(const Figure& figure, const Figure& other)
{
    return other.emptyMessage.isEmpty() && figure.x.scale == other.x.scale &&
           figure.y.scale == other.y.scale;
}

} // namespace

QString hiddenNotice()
{
    return Staging::tr("The rest appears with the answer.");
}

void hideParts(Figure& figure, bool theory, bool measurements)
{
    // The lattice's cells are no theory.
    theory = theory && !figure.marksAreInCells;
    if (!theory && !measurements) {
        return;
    }
    figure.frame(figure.homeView());
    // These views fit their axis to the exact values, so its numbers would give them away.
    if (theory && measurements &&
        QStringList{u"variance"_s, u"heat-capacity"_s, u"energy"_s, u"entropy"_s}.contains(
            figure.name)) {
        figure.y.scale = Axis::Scale::Named;
    }
    const auto hides = [&](const LineStyle& line) {
        return line.colour == ink::text ? measurements : theory;
    };
    std::erase_if(figure.curves, [&](const Curve& curve) { return hides(curve.style); });
    std::erase_if(figure.key, [&](const KeyEntry& entry) {
        if (entry.labelHtml == hiddenNotice()) {
            return true;
        }
        return entry.line ? hides(*entry.line) : (entry.mark ? measurements : theory);
    });
    if (theory) {
        figure.links.clear();
        figure.tiles.clear();
        figure.bands.clear();
    }
    // Invisible marks carry the tooltips of a curve.
    std::erase_if(figure.marks, [&](const Mark& mark) {
        return figure.markStyles[mark.style].colour.alpha() == 0 ? theory : measurements;
    });
    figure.detailsOf = [](Item) { return QString(); };
    figure.key.push_back({hiddenNotice()});
}

void holdAxes(Figure& figure, const Figure& other)
{
    if (sharesScales(figure, other)) {
        figure.frame(figure.homeView() | other.homeView());
    }
}

void addGhost(Figure& figure, const Figure& earlier)
{
    if (!sharesScales(figure, earlier)) {
        return;
    }
    const LineStyle faint{QColor(0xa9, 0xae, 0xb4), 2.4};
    const QRectF view = figure.homeView();
    const auto isInSight = [&view](const Curve& line) {
        return std::ranges::any_of(line.points, [&](QPointF p) { return p.y() >= view.top(); }) &&
               std::ranges::any_of(line.points, [&](QPointF p) { return p.y() <= view.bottom(); });
    };
    bool hasGhost = false;
    for (const auto lines : {&Figure::curves, &Figure::links}) {
        for (const Curve& line : earlier.*lines) {
            if (line.style.colour == ink::model && line.style.dashes == Qt::SolidLine) {
                (figure.*lines).insert((figure.*lines).begin(), {line.points, faint});
                hasGhost = hasGhost || isInSight(line);
            }
        }
    }
    if (hasGhost) {
        figure.key.push_back({.labelHtml = Staging::tr("Before"), .line = faint});
    }
}

} // namespace termfield
