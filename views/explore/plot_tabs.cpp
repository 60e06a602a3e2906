// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/plot_tabs.h"

#include "model/session/item_models/item_roles.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace termfield {
namespace {

// After those of exploreFigures.
constexpr int graphTab = exploreFigures.size();
constexpr int changeTab = graphTab + 1;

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

PlotTabs::PlotTabs(ExploreDocument& document, CompareDocument& comparison, QWidget* parent)
    : QWidget(parent), m_document(document), m_comparison(comparison), m_tabs(new QTabBar),
      m_plots(new QStackedWidget), m_tools(new QToolBar),
      m_boxSelect(new QAction(tr("Box Select"), this))
{
    m_tabs->setObjectName("plotTabs");
    m_tabs->setAccessibleName(tr("Plots"));
    connect(&m_drawing, &JobRunner::failed, this,
            [this](const QString& message) { currentPlot()->showMessage(message); });
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_boxSelect->setCheckable(true);
    m_boxSelect->setToolTip(plainToolTip(
        tr("Drag to select many terms, instead of panning. Holding Shift does the same.")));

    // In the order of exploreFigures.
    addPlot(tr("Use"), tr("Each term's direct annotations against its leaf descendants, with what "
                          "the model expects."));
    addPlot(tr("Icicle"),
            tr("The whole ontology, coloured by field. Double-click a term to zoom into it."));
    addPlot(tr("Volcano"),
            tr("Each subtree's significance against the size of its over- or under-use."));
    addPlot(tr("Zipf"), tr("Each used term's count against its rank, with the fitted power law."));
    addPlot(tr("Cumulative"),
            tr("The share of used terms with at least a given count, with the fitted power law."));
    addPlot(tr("Leaves"), tr("How leaf descendants (LD) are distributed, beside a regular tree."));
    addPlot(tr("Graph"),
            tr("The selected term's nearest ancestors and its children. Click one to go there."));
    addPlot(tr("Change"), tr("Each term's field now, against its field in the baseline."));
    m_tabs->setTabVisible(changeTab, false);

    QBoxLayout* layout = flushColumn(this);
    layout->addWidget(m_tabs);
    layout->addWidget(m_plots, 1);
    layout->addWidget(m_tools);

    connect(m_tabs, &QTabBar::currentChanged, this, &PlotTabs::refreshCurrent);
    connect(&document, &ExploreDocument::contentChanged, this, &PlotTabs::onContentChanged);
    connect(&document.selection(), &Selection::changed, this, [this] {
        m_shown[graphTab].reset();
        m_tabs->currentIndex() == graphTab ? refreshCurrent() : showHighlight();
    });
    connect(&comparison, &CompareDocument::changed, this, [this] {
        m_shown[changeTab].reset();
        static_cast<Plot*>(m_plots->widget(changeTab))->setFigure(std::make_shared<Figure>());
        m_tabs->setTabVisible(changeTab, m_comparison.baseline() != nullptr);
        if (m_tabs->currentIndex() == changeTab) {
            refreshCurrent();
        }
    });
}

void PlotTabs::showChange()
{
    if (m_comparison.baseline()) {
        m_tabs->setCurrentIndex(changeTab);
    }
}

FigureMaker PlotTabs::makerOf(int tab) const
{
    const auto content = m_document.sharedContent();
    const auto analysis = m_document.analysis();
    if (tab == changeTab) {
        return [content, change = m_comparison.change(), before = m_comparison.baseline()->inputs] {
            return makeChangeFigure(change, before, content->inputs);
        };
    }
    return [=, node = m_document.selection().single()] {
        return tab == graphTab ? makeGraphFigure(analysis, node, content->inputs)
                               : makeExploreFigure(exploreFigures[tab], analysis, content->inputs);
    };
}

void PlotTabs::draw(int tab, Plot::ViewPolicy policy)
{

    Plot* plot = currentPlot();
    plot->setHighlight({});
    // The comparison may still be that of the analysis before.
    if (const auto& change = m_comparison.change();
        tab == changeTab && (!change || change->after != m_document.analysis())) {
        plot->showMessage(tr("See the Compare tab below."));
    } else if (tab == graphTab || m_document.analysis()->dag.size() <= mostAtOnce) {
        plot->draw(makerOf(tab), policy);
    } else {
        plot->showMessage(tr("Drawing…"));
        m_tabInDrawing = tab;
        m_drawing.start({}, [this, plot, make = makerOf(tab)](const Progress&) {
            return [this, plot, make, figure = std::make_shared<const Figure>(make())] {
                m_tabInDrawing = -1;
                plot->setFigure(figure, Plot::ViewPolicy::Reset, make);
            };
        });
    }
}

void PlotTabs::addPlot(const QString& label, const QString& help)
{
    auto* plot = new Plot;
    plot->resetAction()->setIconText(tr("Reset"));
    plot->resetAction()->setToolTip(
        plainToolTip(tr("Show the whole plot (0). The wheel zooms, and dragging pans.")));
    plot->zoomToSelectionAction()->setToolTip(
        plainToolTip(tr("Fill the plot with the selection (Z).")));
    plot->dataAction()->setIconText(tr("Data"));
    plot->copyAction()->setIconText(tr("Copy"));
    plot->exportAction()->setIconText(tr("Export…"));
    m_plots->addWidget(plot);
    m_tabs->setTabToolTip(m_tabs->addTab(label), plainToolTip(help));
    m_shown.emplace_back();
    connect(plot, &Plot::picked, this, &PlotTabs::select);
    connect(m_boxSelect, &QAction::toggled, plot, &Plot::setDragSelects);
}

Plot* PlotTabs::currentPlot() const
{
    return static_cast<Plot*>(m_plots->currentWidget());
}

void PlotTabs::onContentChanged()
{
    // Without annotations, the first plot has nothing to show.
    const bool hasAnnotations = !m_document.content().inputs.annotationFiles.empty();
    if (std::exchange(m_hadAnnotations, hasAnnotations) != hasAnnotations) {
        m_tabs->setCurrentIndex(
            static_cast<int>(hasAnnotations ? ExploreFigure::Usage : ExploreFigure::Leaves));
    }
    refreshCurrent();
    // Plots out of sight must not keep a huge analysis in memory, nor an ontology that is closed.
    for (int tab = 0; tab < m_plots->count(); ++tab) {
        const auto& shown = m_shown[tab];
        if (shown && shown != m_document.analysis() &&
            (shown->dag.size() > mostAtOnce || !sameScope(*shown, *m_document.analysis()))) {
            m_shown[tab].reset();
            static_cast<Plot*>(m_plots->widget(tab))->setFigure(std::make_shared<Figure>());
        }
    }
}

void PlotTabs::refreshCurrent()
{
    if (m_tabInDrawing >= 0) {
        m_drawing.cancel();
        m_shown[std::exchange(m_tabInDrawing, -1)].reset();
    }
    const int tab = m_tabs->currentIndex();
    m_plots->setCurrentIndex(tab);
    Plot* plot = currentPlot();
    m_tools->clear();
    m_tools->addActions({m_boxSelect, plot->zoomToSelectionAction(), plot->resetAction()});
    m_tools->addSeparator();
    m_tools->addActions({plot->dataAction(), plot->copyAction(), plot->exportAction()});
    for (QWidget* before = plot; QAction* action : m_tools->actions()) {
        if (!action->isSeparator()) {
            QWidget* button = m_tools->widgetForAction(action);
            button->setFocusPolicy(Qt::TabFocus);
            setTabOrder(std::exchange(before, button), button);
        }
    }
    if (m_document.isEmpty()) {
        return;
    }

    const auto& analysis = m_document.analysis();
    if (const auto previous = std::exchange(m_shown[tab], analysis); previous != analysis) {
        draw(tab, previous && sameScope(*previous, *analysis) ? Plot::ViewPolicy::KeepIfZoomed
                                                              : Plot::ViewPolicy::Reset);
    }
    showHighlight();
}

void PlotTabs::showHighlight()
{
    currentPlot()->setHighlight({m_tabs->currentIndex() == graphTab
                                     ? std::vector<bool>()
                                     : m_document.selection().litNodes(),
                                 m_document.selection().single()});
}

void PlotTabs::select(const std::vector<Item>& items, bool extends)
{
    // A click beside the graph would empty it.
    if (items.empty() && m_tabs->currentIndex() == graphTab) {
        return;
    }
    std::vector<Node> nodes = extends ? m_document.selection().nodes() : std::vector<Node>();
    nodes.insert(nodes.end(), items.begin(), items.end());
    m_document.selection().select(std::move(nodes));
}

} // namespace termfield
