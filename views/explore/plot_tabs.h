// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"
#include "model/session/session.h"
#include "views/plot/plot.h"

class QTabBar;
class QStackedWidget;
class QToolBar;

namespace termfield {

/// The tabs of Explore's plots. Only the one in sight is kept up to date.
class PlotTabs : public QWidget
{
    Q_OBJECT

public:
    PlotTabs(Session& session, QWidget* parent = nullptr);

    void showChange();

    Plot* currentPlot() const;

private:
    struct Tab {
        ExplorePlot entry;
        Plot* plot = nullptr;
        std::shared_ptr<const Analysis> shown = {}; ///< Null if the plot must be drawn again.

        void clear();
    };

    void addTab(const ExplorePlot& entry);
    void showPlot(const QString& key);
    ExplorePlot::Subject currentSubject() const;
    void onSelectionChanged();
    void onComparisonChanged();
    void onResultChanged();
    void showPreview(const std::shared_ptr<const Analysis>& analysis);
    void refreshCurrent();
    void showHighlight();
    void select(const std::vector<Item>& items, bool extends);

    /// A function that makes the plot's figure. It owns what it reads, so any thread can run it.
    FigureMaker makerOf(const ExplorePlot& entry,
                        const std::shared_ptr<const Analysis>& analysis) const;
    void draw(Tab& tab, Plot::ViewPolicy policy);

    Session& m_session;
    QTabBar* m_bar;
    QStackedWidget* m_plots;
    QToolBar* m_tools;
    QAction* m_boxSelect;
    std::vector<Tab> m_tabs;
    JobRunner m_drawing;
    Tab* m_tabInDrawing = nullptr;
};

} // namespace termfield
