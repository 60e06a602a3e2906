// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/classroom_workspace.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/session/item_models/item_roles.h"
#include "views/classroom/gas_controls.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace termfield {

ClassroomWorkspace::ClassroomWorkspace(ClassroomDocument& document, QAction* presentation,
                                       QWidget* parent)
    : Workspace(parent), m_document(document), m_lattice(makePlot("lattice")),
      m_tree(makePlot("tree")), m_lessons(new LessonPanel(document)),
      m_play(pushButton("play", {}, {})), m_readout(plainLabel())
{
    QTabWidget* ofTerms = makeTabs();
    QTabWidget* ofWhole = makeTabs();
    for (const GasPlot& entry : GasFigures::plots()) {
        Plot* plot = m_plots.emplace_back(entry, makePlot(entry.key)).second;
        (entry.subject == GasPlot::Subject::History ? ofWhole : ofTerms)->addTab(plot, entry.title);
        if (entry.subject == GasPlot::Subject::Columns) {
            connect(plot, &Plot::picked, this, &ClassroomWorkspace::chooseTerm);
        }
    }
    auto* plots = new Panes(
        "classroomPlots", Qt::Vertical,
        {{new Panes("treeAndLattice", Qt::Horizontal, {{m_tree, 40}, {m_lattice, 60}}), 53},
         {new Panes("classroomAverages", Qt::Horizontal, {{ofTerms, 60}, {ofWhole, 40}}), 47}});
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(new GasControls(document), 0, 0, 2, 1);
    layout->addLayout(makeToolBar(presentation), 0, 1);
    layout->addWidget(new Panes("classroomPanes", Qt::Horizontal, {{plots, 72}, {m_lessons, 28}}),
                      1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);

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
                                   tr("Pause, and complete one sweep: every cell is drawn anew."));
    QPushButton* reseed =
        pushButton("reseed", tr("&Reseed"),
                   tr("Start again from an empty lattice, with other random numbers."));
    QPushButton* analyse = pushButton(
        "analyseSample", tr("&Analyse This Sample"),
        tr("Send the present particles to Explore as annotations, in place of what is open there, "
           "and compare the fit with the true values."));
    auto* present = new QToolButton;
    present->setObjectName("presentation");
    present->setDefaultAction(presentation);
    m_readout->setObjectName("readout");
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_readout->setToolTip(plainToolTip(
        tr("H is the energy of the lattice (eq. 4). βH is what decides how likely a state is.")));

    connect(m_play, &QPushButton::clicked, this,
            [this] { m_document.setPlaying(!m_document.isPlaying()); });
    connect(step, &QPushButton::clicked, &m_document, &ClassroomDocument::step);
    connect(reseed, &QPushButton::clicked, this,
            [this] { m_document.set(Control::Seed, m_document.value(Control::Seed) + 1); });
    connect(analyse, &QPushButton::clicked, this, &ClassroomWorkspace::sampleRequested);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 0, 6, 0);
    bar->setSpacing(5);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_play, step, reseed, m_readout, analyse, present}) {
        bar->addWidget(widget, widget == m_readout ? 1 : 0);
    }
    return bar;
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
