// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/classroom_workspace.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/classroom/gas_controls.h"
#include "views/classroom/gas_sliders.h"
#include "views/classroom/gas_view.h"
#include "views/classroom/handout_menu.h"
#include "views/classroom/lesson_editor.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QToolButton>

namespace termfield {

ClassroomWorkspace::ClassroomWorkspace(ClassroomDocument& document, QAction* presentation,
                                       QWidget* parent)
    : Workspace(parent), m_document(document), m_presentation(presentation),
      m_views{new GasView(document, "treeView", u"tree"_s),
              new GasView(document, "latticeView", u"lattice"_s),
              new GasView(document, "firstView", u"occupancy"_s),
              new GasView(document, "secondView", u"energy"_s)},
      m_controls(new GasControls(document)),
      m_upperViews(
          new Panes("treeAndLattice", Qt::Horizontal, {{m_views[0], 40}, {m_views[1], 60}})),
      m_editor(new LessonEditor(document, [this] { return chosenViews(); })),
      m_lessons(new LessonPanel(document.lessons(),
                                {m_editor->makeMenuButton(),
                                 new HandoutMenu(document, [this] { return chosenViews(); })})),
      m_play(pushButton("play", {}, {}, this,
                        [this] { m_document.setPlaying(!m_document.isPlaying()); })),
      m_readout(named(plainLabel(), "readout"))
{
    auto* chosen =
        new Panes("classroomViews", Qt::Horizontal, {{m_views[2], 50}, {m_views[3], 50}});
    auto* plots = new Panes("classroomPlots", Qt::Vertical, {{m_upperViews, 50}, {chosen, 50}});
    QWidget* middle = widgetOf(vbox({{plots, 1}, makeStepSliders(), m_editor}, flush));
    auto* panes = new Panes("classroomPanes", Qt::Horizontal, {{middle, 70}, {m_lessons, 30}});
    setLayout(
        hbox({m_controls, {vbox({makeToolBar(), {panes, 1}}), 1}}, {QMargins(3, 4, 0, 3), 3}));
    m_editor->hide();
    connectViews();

    LessonPlayer* player = &document.lessons();
    connect(player, &LessonPlayer::stepChanged, this, &ClassroomWorkspace::showStep);
    connect(presentation, &QAction::toggled, this, &ClassroomWorkspace::showMode);
    connect(m_editor, &LessonEditor::editingChanged, this, &ClassroomWorkspace::showMode);
    connect(&document, &ClassroomDocument::setupChanged, this, [this] { showReadout(); });
    connect(&document, &ClassroomDocument::advanced, this, [this] { showReadout(); });
    // These are the keys that a presenter's remote control sends.
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, player,
            [player] { player->awaitsAnswer() ? player->reveal() : player->goOn(); });
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, player,
            &LessonPlayer::goBack);
    showMode();
    showReadout();
}

QLayout* ClassroomWorkspace::makeToolBar()
{
    QPushButton* step = pushButton("step", tr("&Step"),
                                   tr("Pause, and complete one sweep: every cell is drawn anew."),
                                   &m_document, &ClassroomDocument::step);
    QPushButton* reseed =
        pushButton("reseed", tr("&Reseed"),
                   tr("Start again from an empty lattice, with other random numbers."), this,
                   [this] { m_document.set(Control::Seed, m_document.value(Control::Seed) + 1); });
    QPushButton* reset =
        pushButton("resetAll", tr("Reset All"),
                   tr("Return to the beginning of this step, or outside a lesson to Fig. 2."),
                   &m_document.lessons(), &LessonPlayer::resetAll);
    QPushButton* analyse = pushButton(
        "analyseSample", tr("Analyse This Sample"),
        tr("Send the present particles to Explore as annotations, in place of what is open there, "
           "and compare the fit with the true values."),
        this, &ClassroomWorkspace::analyseSample);
    QToolButton* present = named(new QToolButton, "presentation");
    present->setDefaultAction(m_presentation);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    withHelp(
        m_readout,
        tr("H is the energy of the lattice (eq. 4). βH is what decides how likely a state is."));
    return hbox({m_play, step, reseed, reset, {m_readout, 1}, analyse, present},
                {QMargins(0, 0, 6, 0), 5});
}

QWidget* ClassroomWorkspace::makeStepSliders()
{
    auto* grid = new QGridLayout;
    m_sliderStrip = widgetOf(grid);
    m_stepSliders = new GasSliders(m_document, grid);
    for (const ControlSpec& spec : controlSpecs()) {
        if (hasSlider(spec.control)) {
            m_stepSliders->add({spec.control});
        }
    }
    return m_sliderStrip;
}

void ClassroomWorkspace::connectViews()
{
    for (GasView* view : m_views) {
        view->setChooserVisible(false);
        for (GasView* other : m_views) {
            connect(view, &GasView::rowHovered, other, &GasView::setRow);
        }
        connect(&m_document.lessons(), &LessonPlayer::revealed, view,
                [view] { view->setKey(view->key()); });
        connect(view, &GasView::flipped, this, [this](double change) {
            showReadout(std::isfinite(change)
                            ? tr("Flipped: βH changed by %1.").arg(signedText(change))
                            : tr("That cell is forbidden while h is ∞."));
        });
    }
}

bool ClassroomWorkspace::isStaged() const
{
    return m_presentation->isChecked() || m_editor->isEditing();
}

QStringList ClassroomWorkspace::chosenViews() const
{
    QStringList keys{m_views[2]->key()};
    if (!m_views[3]->isHidden() && m_views[3]->key() != keys.front()) {
        keys << m_views[3]->key();
    }
    return keys;
}

void ClassroomWorkspace::showMode()
{
    const bool isProjected = m_presentation->isChecked();
    isProjected ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    m_controls->setVisible(!isProjected);
    m_editor->setVisible(m_editor->isEditing() && !isProjected);
    m_upperViews->setVisible(!isStaged());
    m_sliderStrip->setVisible(isProjected);
    m_lessons->setProjected(isProjected);
    showStep();
}

void ClassroomWorkspace::showStep()
{
    const LessonStep* step = m_document.lessons().step();
    const bool isProjected = m_presentation->isChecked();
    QStringList keys = step ? step->views : QStringList{u"lattice"_s, u"occupancy"_s};
    if (!isStaged()) {
        // The tree and the lattice are in sight already, and the usual views fill up the rest.
        keys.removeAll(u"tree"_s);
        keys.removeAll(u"lattice"_s);
        keys << u"occupancy"_s << u"energy"_s;
        keys.removeDuplicates();
    }
    // In the editor, the same view twice stands for a step with one view.
    m_views[3]->setVisible(keys.size() > 1 || !isProjected);
    for (const int slot : {0, 1}) {
        m_views[slot]->setKey(m_views[slot]->key());
        m_views[2 + slot]->setKey(keys.value(slot, keys.front()));
        m_views[2 + slot]->setChooserVisible(!isProjected || !step);
    }
    m_stepSliders->showOnly(step ? step->controls
                                 : std::vector{Control::Lambda, Control::LogZ, Control::Speed});
    scaleToWindow();
}

void ClassroomWorkspace::scaleToWindow()
{
    const bool isProjected = m_presentation->isChecked();
    // Going by the window's width, since a larger font asks for more height.
    const double room = std::clamp(window()->width() / 1280.0, 0.8, 2.0);
    const auto enlarge = [&](QWidget* widget, double factor) {
        QFont text = QApplication::font();
        text.setPointSizeF(text.pointSizeF() * factor * room);
        widget->setFont(isProjected ? text : QFont());
    };
    enlarge(this, 1.25);
    enlarge(m_sliderStrip, 1.7);
    for (const GasView* view : m_views) {
        view->findChild<Plot*>()->setMagnification(
            isProjected ? room * (m_views[3]->isHidden() ? 1.8 : 1.45) : 1);
    }
}

void ClassroomWorkspace::analyseSample()
{
    constexpr std::size_t mostAnnotations = 2'000'000;
    if (const std::size_t annotations = m_document.experiment().annotations();
        annotations > mostAnnotations) {
        Q_EMIT m_lessons->failed(
            tr("This sample has %1 annotations, and the limit is %2. Use fewer "
               "objects, or a higher barrier h.")
                .arg(countText(annotations), countText(mostAnnotations)));
    } else {
        Q_EMIT sampleRequested();
    }
}

// Shortcuts would clash with the Escape that cancels a job or restores a plot, and number boxes
// would swallow the letters.
bool ClassroomWorkspace::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && isVisible() && watched->isWidgetType() &&
        static_cast<QWidget*>(watched)->window() == window()) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Escape) {
            m_presentation->setChecked(false);
            return true;
        }
        if (!(press->modifiers() & ~Qt::ShiftModifier) && press->key() >= Qt::Key_A &&
            m_lessons->pressChoice(press->key() - Qt::Key_A)) {
            return true;
        }
    }
    return Workspace::eventFilter(watched, event);
}

void ClassroomWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    m_document.setWatched(true);
}

void ClassroomWorkspace::hideEvent(QHideEvent* event)
{
    Workspace::hideEvent(event);
    m_document.setWatched(false);
}

void ClassroomWorkspace::resizeEvent(QResizeEvent* event)
{
    Workspace::resizeEvent(event);
    scaleToWindow();
}

void ClassroomWorkspace::showReadout(const QString& event)
{
    const double energy = m_document.experiment().gas().energy();
    const double temperature = m_document.value(Control::Temperature);
    const QString energies =
        std::isfinite(temperature)
            ? tr("βH = %1, H = %2").arg(fixedText(energy), fixedText(energy * temperature))
            : tr("βH = %1").arg(fixedText(energy));
    const QString sweep = tr("Sweep %L1.").arg(m_document.experiment().sweeps());
    m_readout->setText(u' ' + (event.isEmpty() ? sweep : event) + u"  "_s + energies);
    m_play->setText(m_document.isPlaying() ? tr("&Pause") : tr("&Play"));
}

} // namespace termfield
