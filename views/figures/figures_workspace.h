// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/figures_document.h"
#include "views/plot/workspace.h"

#include <QTimer>

class QComboBox;
class QPlainTextEdit;
class QTabWidget;

namespace termfield {

class SheetCanvas;
class SheetScene;
class WarningBar;

/// The workspace in which plots become figures for a paper.
class FiguresWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit FiguresWorkspace(FiguresDocument& document, QWidget* parent = nullptr);

    QString manualPage() const override { return QStringLiteral("docs/figures.md"); }
    QAction* exportAction() const { return m_export; }
    QAction* copyAction() const { return m_copy; }
    QAction* dataAction() const { return m_exportData; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeToolBar();
    void refresh();
    void showControl(const QString& name);
    /// The sheet as it is now, or null after telling the user why it cannot be exported.
    const SheetScene* sceneToExport();
    void exportFigure();
    void copyFigure();
    void exportData();

    FiguresDocument& m_document;
    QComboBox* m_sheets;
    SheetCanvas* m_canvas;
    WarningBar* m_warnings;
    QPlainTextEdit* m_caption;
    QTabWidget* m_forms;
    QAction* m_export;
    QAction* m_copy;
    QAction* m_exportData;
    QAction* m_removePanel;
    QAction* m_removeSheet;
    /// Refreshing waits for the event loop, since it replaces items that may be sending a signal.
    QTimer m_refreshTimer;
};

} // namespace termfield
