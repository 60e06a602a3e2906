// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/size_document.h"
#include "views/plot/workspace.h"

class QLabel;
class QTabWidget;

namespace termfield {

class ReportView;
class SizeControls;

/// Sliders beside live curves of the optimal depth.
class SizeWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit SizeWorkspace(SizeDocument& document, QWidget* parent = nullptr);

    /// Sets the analysis that Use My Data takes.
    void offerAnalysis(std::shared_ptr<const Analysis> analysis);

    ShellCommand command() const override;
    QString manualPage() const override { return QStringLiteral("docs/optimal-size.md"); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    Plot* addPlot(const char* name, FigureMaker makeFigure);
    void addPages();
    Figure staircaseFigure(const QLocale& locale) const;
    Figure depthCutFigure(const QLocale& locale) const;
    /// Redraws whatever is in sight.
    void refresh();

    SizeDocument& m_document;
    std::shared_ptr<const Analysis> m_offered;
    SizeControls* m_controls;
    QTabWidget* m_pages;
    QWidget* m_staircasePage = nullptr;
    QWidget* m_fixedInformationPage = nullptr;
    QWidget* m_errorPage = nullptr;
    QWidget* m_ownDataPage = nullptr;
    QLabel* m_answer;
    QLabel* m_summary;
    QWidget* m_notice;
    QLabel* m_noticeText;
    QList<QWidget*> m_noticeButtons;
    ReportView* m_assessment;
    std::vector<std::pair<Plot*, FigureMaker>> m_figures;
};

} // namespace termfield
