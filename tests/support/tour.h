// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/gui.h"

#include <QDockWidget>
#include <QTabBar>

namespace termfield::testing {

/// Shows every tab within `part` in turn, however deeply it is nested, and calls `look` at each.
// NOLINTNEXTLINE(misc-no-recursion): each level has fewer bars left to visit
inline void visitTabs(MainWindow& window, const QWidget& part, QList<QTabBar*> outerBars,
                      const std::function<void()>& look)
{
    auto bars = part.findChildren<QTabBar*>();
    bars.removeIf([&](QTabBar* bar) { return !bar->isVisible() || outerBars.contains(bar); });
    outerBars << bars;
    for (QTabBar* bar : std::as_const(bars)) {
        const int first = bar->currentIndex();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isTabVisible(tab)) {
                bar->setCurrentIndex(tab);
                finishWork(window);
                look();
                visitTabs(window, part, outerBars, look);
            }
        }
        bar->setCurrentIndex(first);
    }
}

/// Goes through all workspaces: first while they are empty, and then with their examples.
inline void tourWindow(MainWindow& window, const std::function<void()>& look)
{
    auto* pages = shown<QTabWidget>(window, "pages");
    const auto visitPages = [&] {
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            finishWork(window);
            look();
            visitTabs(window, *pages->currentWidget(), {}, look);
        }
    };
    visitPages();
    window.session().openExample();
    window.thesauriDocument().openExample();
    finishWork(window);
    window.session().selection().select(
        {window.session().analysis()->subtrees.findings.front().node});
    clickTab(window, window.findChild<QTabBar*>("exploreViews")->tabText(1));
    for (QDockWidget* panel : window.findChildren<QDockWidget*>()) {
        panel->show();
    }
    window.findChild<QTabBar*>("exploreViews")->setCurrentIndex(0);
    visitPages();
}

} // namespace termfield::testing
