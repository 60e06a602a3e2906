// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/workspace.h"

#include "views/common/table_panel.h"

#include <QApplication>

namespace termfield {

namespace {

template <typename Part>
QList<Part*> partsInSight(const QWidget& workspace)
{
    auto parts = workspace.findChildren<Part*>();
    parts.removeIf([&](const Part* part) { return !part->isVisibleTo(&workspace); });
    return parts;
}

template <typename Part>
Part* focusedOrFirst(const QList<Part*>& parts, const QWidget& workspace)
{
    const auto focused = std::ranges::find_if(
        parts, [&](const Part* part) { return part->isAncestorOf(workspace.focusWidget()); });
    return focused == parts.end() ? parts.value(0) : *focused;
}

} // namespace

Plot* Workspace::currentPlot() const
{
    QList<Plot*> plots = partsInSight<Plot>(*this);
    std::ranges::stable_sort(plots, std::greater(),
                             [](const Plot* plot) { return plot->width() * plot->height(); });
    return focusedOrFirst(plots, *this);
}

TablePanel* Workspace::currentTable() const
{
    return focusedOrFirst(partsInSight<TablePanel>(*this), *this);
}

void Workspace::setPresenting(bool presenting)
{
    QFont text = QApplication::font();
    text.setPointSizeF(text.pointSizeF() * (presenting ? 1.3 : 1));
    setFont(text);
    for (Plot* plot : findChildren<Plot*>()) {
        plot->setMagnification(presenting ? 1.3 : 1);
    }
}

} // namespace termfield
