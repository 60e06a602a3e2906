// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/classroom_workspace.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/classroom/gas_controls.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"

#include <QTabWidget>
#include <QToolButton>

namespace termfield {

ClassroomWorkspace::ClassroomWorkspace(ClassroomDocument& document, QAction* presentation,
                                       QWidget* parent)
    : Workspace(parent), m_document(document), m_lattice(new Plot("lattice")),
      m_tree(new Plot("tree")), m_lessons(new LessonPanel(document)),
      m_play(pushButton("play", {}, {}, this,
                        [this] { m_document.setPlaying(!m_document.isPlaying()); })),
      m_readout(named(plainLabel(), "readout"))
{
    QTabWidget* ofTerms = makeTabs();
    QTabWidget* ofWhole = makeTabs();
    for (const GasPlot& entry : GasFigures::plots()) {
        Plot* plot = m_plots.emplace_back(entry, new Plot(entry.key)).second;
        (entry.subject == GasPlot::Subject::History ? ofWhole : ofTerms)->addTab(plot, entry.title);
        if (entry.subject == GasPlot::Subject::Columns) {
            connect(plot, &Plot::picked, this, &ClassroomWorkspace::chooseTerm);
        }
    }
    auto* plots = new Panes(
        "classroomPlots", Qt::Vertical,
        {{new Panes("treeAndLattice", Qt::Horizontal, {{m_tree, 40}, {m_lattice, 60}}), 53},
         {new Panes("classroomAverages", Qt::Horizontal, {{ofTerms, 60}, {ofWhole, 40}}), 47}});
    auto* panes = new Panes("classroomPanes", Qt::Horizontal, {{plots, 72}, {m_lessons, 28}});
    setLayout(hbox({new GasControls(document), {vbox({makeToolBar(presentation), {panes, 1}}), 1}},
                   {QMargins(0, 4, 0, 0), 3}));

    connectPlots();
    connect(&document, &ClassroomDocument::setupChanged, this, &ClassroomWorkspace::refreshAll);
    connect(&document, &ClassroomDocument::advanced, this, [this] {
        m_flipNote.clear();
        refreshMoving();
    });
    connect(m_lessons, &LessonPanel::plotRequested, this, &ClassroomWorkspace::showPlot);
}

QLayout* ClassroomWorkspace::makeToolBar(QAction* presentation)
{
    QPushButton* step = pushButton("step", tr("&Step"),
                                   tr("Pause, and complete one sweep: every cell is drawn anew."),
                                   &m_document, &ClassroomDocument::step);
    QPushButton* reseed =
        pushButton("reseed", tr("&Reseed"),
                   tr("Start again from an empty lattice, with other random numbers."), this,
                   [this] { m_document.set(Control::Seed, m_document.value(Control::Seed) + 1); });
    QPushButton* analyse = pushButton(
        "analyseSample", tr("&Analyse This Sample"),
        tr("Send the present particles to Explore as annotations, in place of what is open there, "
           "and compare the fit with the true values."),
        this, &ClassroomWorkspace::sampleRequested);
    QToolButton* present = named(new QToolButton, "presentation");
    present->setDefaultAction(presentation);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    withHelp(
        m_readout,
        tr("H is the energy of the lattice (eq. 4). βH is what decides how likely a state is."));
    return hbox({m_play, step, reseed, {m_readout, 1}, analyse, present},
                {QMargins(0, 0, 6, 0), 5});
}

QTabWidget* ClassroomWorkspace::makeTabs()
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    connect(tabs, &QTabWidget::currentChanged, this, &ClassroomWorkspace::refreshAll);
    return tabs;
}

void ClassroomWorkspace::connectPlots()
{
    connect(m_lattice, &Plot::hovered, this, [this](Item cell) {
        const auto row =
            cell == noItem ? std::nullopt : std::optional(cell / m_document.excerpt().terms.size());
        if (std::exchange(m_hoveredRow, row) != row) {
            refreshTree();
            refreshMoving();
        }
    });
    m_lattice->setEveryClickPicks(true);
    connect(m_lattice, &Plot::picked, this, [this](const std::vector<Item>& cells) {
        // The cell may be from a table of the lattice as it was before it changed its size.
        if (const Excerpt& shown = m_document.excerpt();
            cells.size() == 1 && cells.front() < shown.objects.size() * shown.terms.size()) {
            flip(cells.front());
        }
    });
    connect(m_tree, &Plot::picked, this, &ClassroomWorkspace::chooseTerm);
}

void ClassroomWorkspace::chooseTerm(const std::vector<Item>& columns)
{
    if (!columns.empty()) {
        m_document.set(Control::Term, columns.front() + 1);
    }
}

void ClassroomWorkspace::flip(Item cell)
{
    const Excerpt& excerpt = m_document.excerpt();
    const double change = m_document.flip(excerpt.objects[cell / excerpt.terms.size()],
                                          excerpt.terms[cell % excerpt.terms.size()]);
    m_flipNote = std::isfinite(change) ? tr("Flipped: βH changed by %1.").arg(signedText(change))
                                       : tr("That cell is forbidden while h is ∞.");
    showReadout();
}

void ClassroomWorkspace::showPlot(const QString& key)
{
    auto* plot = findChild<Plot*>(key);
    static_cast<QTabWidget*>(plot->parentWidget()->parentWidget())->setCurrentWidget(plot);
}

void ClassroomWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    m_document.setWatched(true);
    refreshAll();
}

void ClassroomWorkspace::hideEvent(QHideEvent* event)
{
    Workspace::hideEvent(event);
    m_document.setWatched(false);
}

void ClassroomWorkspace::refreshAll()
{
    if (!isVisible()) {
        return;
    }
    m_flipNote.clear();
    if (m_hoveredRow >= m_document.excerpt().objects.size()) {
        m_hoveredRow.reset();
    }
    refreshTree();
    refreshMoving();
    refreshPlots(true);
}

GasFigures ClassroomWorkspace::figures(const QLocale& locale) const
{
    return {m_document.experiment(), m_document.excerpt(), locale};
}

void ClassroomWorkspace::refreshTree()
{
    m_tree->setHighlight({{}, static_cast<Item>(m_document.value(Control::Term) - 1)});
    m_tree->draw([this](const QLocale& locale) { return figures(locale).tree(m_hoveredRow); },
                 Plot::ViewPolicy::KeepIfZoomed);
}

void ClassroomWorkspace::refreshMoving()
{
    m_lattice->draw([this](const QLocale& locale) { return figures(locale).lattice(m_hoveredRow); },
                    Plot::ViewPolicy::KeepIfZoomed);
    findChild<Plot*>(u"counts"_s)->setHighlight(m_tree->state().highlight);
    refreshPlots(false);
    showReadout();
}

void ClassroomWorkspace::refreshPlots(bool ofSetup)
{
    for (const auto& [entry, plot] : m_plots) {
        if ((entry.subject == GasPlot::Subject::Setup) == ofSetup && plot->isVisibleTo(this)) {
            plot->draw([this, draw = entry.draw](
                           const QLocale& locale) { return std::invoke(draw, figures(locale)); },
                       Plot::ViewPolicy::KeepIfZoomed);
        }
    }
}

void ClassroomWorkspace::showReadout()
{
    const double energy = m_document.experiment().gas().energy();
    const double temperature = m_document.value(Control::Temperature);
    const QString energies =
        std::isfinite(temperature)
            ? tr("βH = %1, H = %2").arg(fixedText(energy), fixedText(energy * temperature))
            : tr("βH = %1").arg(fixedText(energy));
    const QString event =
        m_flipNote.isEmpty() ? tr("Sweep %L1.").arg(m_document.experiment().sweeps()) : m_flipNote;
    m_readout->setText(u' ' + event + u"  "_s + energies);
    m_play->setText(m_document.isPlaying() ? tr("&Pause") : tr("&Play"));
}

} // namespace termfield
