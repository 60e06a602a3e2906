// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/control_panel.h"

#include "views/common/widgets.h"

#include <QGridLayout>
#include <QScrollBar>

namespace termfield {

ControlPanel::ControlPanel(QWidget* parent) : QScrollArea(parent), m_grid(new QGridLayout)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 0, 6, 4);
    layout->addLayout(m_grid);
    layout->addStretch();
    m_grid->setVerticalSpacing(4);
    setWidget(content);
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

void ControlPanel::addRow(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    m_grid->addLayout(row, m_grid->rowCount(), 0, 1, 3);
}

} // namespace termfield
