// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QWidget>

namespace termfield {

/// Controls in a column on the left of a page's content, since these pages are wide and low.
inline void layOutWithColumn(QWidget* page, const QList<QWidget*>& controls, QWidget* content)
{
    auto* column = new QWidget;
    column->setFixedWidth(31 * page->fontMetrics().averageCharWidth());
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins(6, 3, 4, 0);
    rows->setSpacing(3);
    for (QWidget* control : controls) {
        rows->addWidget(control);
    }
    rows->addStretch();
    QBoxLayout* layout = flushRow(page);
    layout->addWidget(column);
    layout->addWidget(content, 1);
}

} // namespace termfield
