// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "views/plot/workspace.h"

#include <array>

class QLabel;
class QPushButton;

namespace termfield {

class GasSliders;
class GasView;
class LessonEditor;
class LessonPanel;

/// The lattice gas, running, with its controls on the left and the lessons on the right. For a
/// projector it keeps only the views and sliders of the lesson's step.
class ClassroomWorkspace : public Workspace
{
    Q_OBJECT

public:
    /// `presentation` is the window's action for the presentation mode.
    ClassroomWorkspace(ClassroomDocument& document, QAction* presentation,
                       QWidget* parent = nullptr);

    LessonPanel* lessons() const { return m_lessons; }
    QString manualPage() const override { return QStringLiteral("docs/classroom.md"); }

Q_SIGNALS:
    void sampleRequested();

protected:
    /// Takes the projector's keys, wherever in the window the focus is.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeToolBar();
    QWidget* makeStepSliders();
    void connectViews();
    /// Whether only the step's views are shown, without the tree and the lattice above them.
    bool isStaged() const;
    /// The keys of the lower views that are in sight.
    QStringList chosenViews() const;
    void showMode();
    void showStep();
    void scaleToWindow();
    void analyseSample();
    void showReadout(const QString& event = {});

    ClassroomDocument& m_document;
    QAction* m_presentation;
    std::array<GasView*, 4> m_views; ///< The tree and the lattice, and the two that can be chosen.
    QWidget* m_controls;
    QWidget* m_upperViews;
    QWidget* m_sliderStrip = nullptr;
    GasSliders* m_stepSliders = nullptr;
    LessonEditor* m_editor;
    LessonPanel* m_lessons;
    QPushButton* m_play;
    QLabel* m_readout;
};

} // namespace termfield
