// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/classroom/gas_figures.h"
#include "model/session/classroom/classroom_document.h"
#include "views/plot/workspace.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace termfield {

class LessonPanel;

/// The lattice gas, running, with its controls on the left and the lessons on the right.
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
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeToolBar(QAction* presentation);
    QTabWidget* makeTabs();
    GasFigures figures(const QLocale& locale) const;
    void connectPlots();
    void chooseTerm(const std::vector<Item>& columns);
    void flip(Item cell);
    void showPlot(const QString& key);
    void refreshAll();
    void refreshTree();
    /// Redraws what changes as the particles move.
    void refreshMoving();
    void refreshPlots(bool ofSetup);
    void showReadout();

    ClassroomDocument& m_document;
    Plot* m_lattice;
    Plot* m_tree;
    std::vector<std::pair<GasPlot, Plot*>> m_plots;
    LessonPanel* m_lessons;
    QPushButton* m_play;
    QLabel* m_readout;
    std::optional<std::size_t> m_hoveredRow;
    QString m_flipNote;
};

} // namespace termfield
