// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/control_panel.h"

#include "views/common/widgets.h"

#include <QGridLayout>
#include <QScrollBar>

namespace termfield {

ControlPanel::ControlPanel(QWidget* parent) : QScrollArea(parent), m_grid(new QGridLayout)
{
    m_grid->setVerticalSpacing(4);
    setWidget(widgetOf(vbox({m_grid, spacer()}, {QMargins(8, 0, 6, 4)})));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

QSize ControlPanel::sizeHint() const
{
    const int needed =
        widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
    return {std::max(needed, 44 * fontMetrics().averageCharWidth()), widget()->sizeHint().height()};
}

void ControlPanel::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, 8, 0, 0);
    addRow({heading});
}

void ControlPanel::addRow(const std::vector<BoxItem>& widgets)
{
    m_grid->addLayout(hbox(widgets, {.between = 5}), m_grid->rowCount(), 0, 1, 3);
}

} // namespace termfield
