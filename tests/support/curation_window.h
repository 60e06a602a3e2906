// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/gui.h"
#include "views/common/table_page.h"
#include "views/explore/explore_workspace.h"

#include <QtWidgets>

namespace termfield::testing {

/// Chooses an entry of the Term menu by its name.
inline void actOnTerm(MainWindow& window, const QString& name)
{
    auto* button = shown<QPushButton>(window, "termActions");
    QMenu* menu = button->menu();
    menu->popup(button->mapToGlobal(QPoint()));
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(window.findChild<QAction*>(name)).center());
    activate(window);
    finishWork(window);
}

/// Returns its row, or -1.
inline int chooseFinding(MainWindow& window, const QString& start)
{
    openPanel(window, "findings");
    auto* page = shown<TablePage>(window, "findings");
    for (int row = 0; row < page->model().rowCount(); ++row) {
        if (page->model().index(row, 1).data().toString().startsWith(start)) {
            clickRow(page->view(), row, 1);
            return row;
        }
    }
    return -1;
}

/// Its cells, between bars.
inline QString rowText(const QAbstractItemModel& model, int row)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        cells << model.index(row, column).data().toString();
    }
    return cells.join('|');
}

inline void press(MainWindow& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(&window, key, Qt::ControlModifier | modifiers);
    finishWork(window);
}

} // namespace termfield::testing
