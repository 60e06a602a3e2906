// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/plot_tabs.h"

#include "model/core/strings.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace termfield {
namespace {

using Subject = ExplorePlot::Subject;

/// The figures of so many terms take about 40 ms to make.
constexpr Node mostAtOnce = 100'000;

/// Whether a zoom into one still means something in the other.
bool sameScope(const Analysis& a, const Analysis& b)
{
    return a.ontology == b.ontology && a.options.nameSpace == b.options.nameSpace &&
           a.options.root == b.options.root && a.options.relations == b.options.relations &&
           a.options.prior == b.options.prior && a.options.model == b.options.model;
}

} // namespace

PlotTabs::PlotTabs(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_bar(named(new QTabBar, "plotTabs", tr("Plots"))),
      m_plots(new QStackedWidget), m_tools(new QToolBar),
      m_boxSelect(new QAction(symbolIcon("box"), tr("Box Select"), this))
{
    connect(&m_drawing, &JobRunner::failed, this,
            [this](const QString& message) { currentPlot()->showMessage(message); });
    m_bar->setDocumentMode(true);
    m_bar->setExpanding(false);
    m_boxSelect->setCheckable(true);
    withHelp(m_boxSelect,
             tr("Drag to select many terms, instead of panning. Holding Shift does the same."));

    for (const ExplorePlot& entry : explorePlots()) {
        addTab(entry);
    }

    m_tools->setOrientation(Qt::Vertical);
    m_tools->setIconSize({16, 16});
    setLayout(vbox({m_bar, {hbox({{m_plots, 1}, m_tools}, flush), 1}}, flush));

    connect(m_bar, &QTabBar::currentChanged, this, &PlotTabs::refreshCurrent);
    connect(&session, &Session::resultChanged, this, &PlotTabs::onResultChanged);
    connect(&session, &Session::previewed, this, &PlotTabs::showPreview);
    connect(&session.jobs(), &JobRunner::becameIdle, this, [this] {
        if (!m_session.isEmpty() && m_tabs[m_bar->currentIndex()].shown != m_session.analysis()) {
            refreshCurrent();
        }
    });
    connect(&session, &Session::opened, this, [this] {
        if (m_session.result().study.pool) {
            showPlot(u"sets"_s);
        }
    });
    connect(&session.selection(), &Selection::changed, this, &PlotTabs::onSelectionChanged);
    connect(&session.comparison(), &RunComparison::changed, this, &PlotTabs::onComparisonChanged);
}

void PlotTabs::Tab::clear()
{
    shown.reset();
    plot->setFigure(std::make_shared<Figure>());
}

void PlotTabs::onSelectionChanged()
{
    for (Tab& tab : m_tabs) {
        if (tab.entry.subject == Subject::Selection) {
            tab.shown.reset();
        }
    }
    currentSubject() == Subject::Selection ? refreshCurrent() : showHighlight();
}

void PlotTabs::onComparisonChanged()
{
    for (Tab& tab : m_tabs) {
        if (tab.entry.subject == Subject::Comparison) {
            tab.clear();
            m_bar->setTabVisible(m_plots->indexOf(tab.plot), m_session.baseline() != nullptr);
        }
    }
    if (currentSubject() == Subject::Comparison) {
        refreshCurrent();
    }
}

void PlotTabs::showChange()
{
    if (m_session.baseline()) {
        showPlot(u"change"_s);
    }
}

void PlotTabs::showPlot(const QString& key)
{
    const auto tab = std::ranges::find(m_tabs, key, [](const Tab& one) { return one.entry.key; });
    m_bar->setCurrentIndex(m_plots->indexOf(tab->plot));
}

FigureMaker PlotTabs::makerOf(const ExplorePlot& entry,
                              const std::shared_ptr<const Analysis>& analysis) const
{
    const auto result = m_session.sharedResult();
    if (entry.subject == Subject::Comparison) {
        return [=, change = m_session.comparison().diff(),
                before = *m_session.baseline()->inputs](const QLocale& locale) {
            return entry.figure({change->after, result->inputs, locale, noNode, change, &before});
        };
    }
    return [=, node = m_session.selection().single()](const QLocale& locale) {
        return entry.figure({analysis, result->inputs, locale, node, {}, nullptr, &result->study});
    };
}

void PlotTabs::draw(Tab& tab, Plot::ViewPolicy policy)
{
    Plot* plot = tab.plot;
    plot->setHighlight({});
    // The comparison may still be that of the analysis before.
    if (const auto& change = m_session.comparison().diff();
        tab.entry.subject == Subject::Comparison &&
        (!change || change->after != m_session.analysis())) {
        plot->showMessage(tr("See the Compare panel."));
    } else if (tab.entry.subject == Subject::Selection ||
               m_session.analysis()->dag.size() <= mostAtOnce) {
        plot->draw(makerOf(tab.entry, tab.shown), policy);
    } else {
        plot->showMessage(tr("Drawing…"));
        m_tabInDrawing = &tab;
        m_drawing.start({}, [this, plot, make = makerOf(tab.entry, tab.shown)](const Progress&) {
            return [this, plot, make, figure = std::make_shared<const Figure>(make({}))] {
                m_tabInDrawing = nullptr;
                plot->setFigure(figure, Plot::ViewPolicy::Reset, make);
            };
        });
    }
}

void PlotTabs::addTab(const ExplorePlot& entry)
{
    auto* plot = new Plot;
    withHelp(plot->resetAction(),
             tr("Show the whole plot (0). The wheel zooms, and dragging pans."));
    withHelp(plot->zoomToSelectionAction(), tr("Fill the plot with the selection (Z)."));
    withHelp(plot->maximiseAction(), tr("Fill the window with the plot (M)."));
    m_plots->addWidget(plot);
    m_tabs.push_back({entry, plot});
    const int index = m_bar->addTab(entry.title);
    m_bar->setTabToolTip(index, plainToolTip(entry.help));
    m_bar->setTabVisible(index, entry.subject != Subject::Comparison);
    connect(plot, &Plot::picked, this, &PlotTabs::select);
    connect(m_boxSelect, &QAction::toggled, plot, &Plot::setDragSelects);
}

Plot* PlotTabs::currentPlot() const
{
    return static_cast<Plot*>(m_plots->currentWidget());
}

Subject PlotTabs::currentSubject() const
{
    return m_tabs[m_bar->currentIndex()].entry.subject;
}

void PlotTabs::onResultChanged()
{
    for (const Tab& tab : m_tabs) {
        if (tab.entry.key == u"sets") {
            m_bar->setTabVisible(m_plots->indexOf(tab.plot),
                                 m_session.result().study.pool != nullptr);
        }
    }
    refreshCurrent();
    // Plots out of sight must not keep a huge analysis in memory, nor an ontology that is closed.
    for (Tab& tab : m_tabs) {
        const auto& shown = tab.shown;
        if (shown && shown != m_session.analysis() &&
            (shown->dag.size() > mostAtOnce || !sameScope(*shown, *m_session.analysis()))) {
            tab.clear();
        }
    }
}

void PlotTabs::showPreview(const std::shared_ptr<const Analysis>& analysis)
{
    if (Tab& tab = m_tabs[m_bar->currentIndex()];
        (tab.entry.subject == Subject::Annotations || tab.entry.subject == Subject::Ontology) &&
        tab.entry.key != u"sets") {
        tab.shown = analysis;
        draw(tab, Plot::ViewPolicy::KeepIfZoomed);
        showHighlight();
    }
}

void PlotTabs::refreshCurrent()
{
    if (m_tabInDrawing) {
        m_drawing.cancel();
        std::exchange(m_tabInDrawing, nullptr)->shown.reset();
    }
    Tab& tab = m_tabs[m_bar->currentIndex()];
    Plot* plot = tab.plot;
    m_plots->setCurrentWidget(plot);
    m_tools->clear();
    m_tools->addActions(
        {plot->maximiseAction(), m_boxSelect, plot->zoomToSelectionAction(), plot->resetAction()});
    m_tools->addSeparator();
    m_tools->addActions(
        {plot->dataAction(), plot->copyAction(), plot->exportAction(), plot->addToFigureAction()});
    for (QWidget* before = plot; QAction* action : m_tools->actions()) {
        if (!action->isSeparator()) {
            QWidget* button = m_tools->widgetForAction(action);
            button->setFocusPolicy(Qt::TabFocus);
            setTabOrder(std::exchange(before, button), button);
        }
    }
    if (m_session.isEmpty()) {
        return;
    }

    const auto& analysis = m_session.analysis();
    if (const auto previous = std::exchange(tab.shown, analysis); previous != analysis) {
        draw(tab, previous && sameScope(*previous, *analysis) ? Plot::ViewPolicy::KeepIfZoomed
                                                              : Plot::ViewPolicy::Reset);
    }
    showHighlight();
}

void PlotTabs::showHighlight()
{
    const Selection& selection = m_session.selection();
    // A leaf has its ring, and to fade all else would only hide how it compares.
    const bool fades =
        selection.single() == noNode || (m_tabs[m_bar->currentIndex()].entry.fadesUnselected &&
                                         !m_session.analysis()->dag.isLeaf(selection.single()));
    currentPlot()->setHighlight(
        {fades ? selection.litNodes() : std::vector<bool>(), selection.single()});
}

void PlotTabs::select(const std::vector<Item>& items, bool extends)
{
    // A click beside the graph would empty it.
    if (items.empty() && currentSubject() == Subject::Selection) {
        return;
    }
    std::vector<Node> nodes = extends ? m_session.selection().nodes() : std::vector<Node>();
    nodes.insert(nodes.end(), items.begin(), items.end());
    m_session.selection().select(std::move(nodes));
}

} // namespace termfield
