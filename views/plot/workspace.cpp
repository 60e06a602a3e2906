// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/workspace.h"

#include <QApplication>

namespace termfield {

Plot* Workspace::currentPlot() const
{
    if (auto* focused = qobject_cast<Plot*>(focusWidget()); focused && focused->isVisibleTo(this)) {
        return focused;
    }
    const auto shown =
        std::ranges::find_if(m_plots, [this](const Plot* plot) { return plot->isVisibleTo(this); });
    return shown == m_plots.end() ? nullptr : *shown;
}

void Workspace::setPresenting(bool presenting)
{
    QFont text = QApplication::font();
    text.setPointSizeF(text.pointSizeF() * (presenting ? 1.3 : 1));
    setFont(text);
    for (Plot* plot : std::as_const(m_plots)) {
        plot->setMagnification(presenting ? 1.3 : 1);
    }
}

Plot* Workspace::makePlot(const char* name)
{
    auto* plot = new Plot;
    plot->setObjectName(name);
    plot->addMenuButton();
    m_plots << plot;
    return plot;
}

} // namespace termfield
