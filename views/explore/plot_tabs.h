// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"
#include "model/session/compare_document.h"
#include "views/plot/plot.h"

class QTabBar;
class QStackedWidget;
class QToolBar;

namespace termfield {

/// Explore's plots. Only the one in sight is kept up to date.
class PlotTabs : public QWidget
{
    Q_OBJECT

public:
    PlotTabs(ExploreDocument& document, CompareDocument& comparison, QWidget* parent = nullptr);

    void showChange();

    Plot* currentPlot() const;

private:
    void addPlot(const QString& label, const QString& help);
    void onContentChanged();
    void refreshCurrent();
    void showHighlight();
    void select(const std::vector<Item>& items, bool extends);

    /// It owns all that it needs, so that it can run on any thread.
    FigureMaker makerOf(int tab) const;
    void draw(int tab, Plot::ViewPolicy policy);

    ExploreDocument& m_document;
    CompareDocument& m_comparison;
    QTabBar* m_tabs;
    QStackedWidget* m_plots;
    QToolBar* m_tools;
    QAction* m_boxSelect;
    /// By tab: the analysis that its plot shows.
    std::vector<std::shared_ptr<const Analysis>> m_shown;
    bool m_hadAnnotations = true;
    JobRunner m_drawing;
    int m_tabInDrawing = -1;
};

} // namespace termfield
