// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/thesauri_document.h"
#include "views/plot/workspace.h"

class QStackedLayout;
class QTabWidget;

namespace termfield {

class ReportView;
class WarningBar;

/// The workspace with thesauri, corpora and options on the left, and pages of results on the right.
class ThesauriWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit ThesauriWorkspace(ThesauriDocument& document, QWidget* parent = nullptr);

    ShellCommand command() const override;
    QString manualPage() const override { return QStringLiteral("docs/thesauri.md"); }
    QString exportRecord() const override;
    QStringList exportWarnings() const override;

Q_SIGNALS:
    /// Other plots and tables have come into sight.
    void pageChanged();

private:
    QWidget* makeEmptyPage();
    void showStudy();

    ThesauriDocument& m_document;
    QStackedLayout* m_stack;
    QTabWidget* m_pages;
    ReportView* m_input;
    WarningBar* m_warnings;
};

} // namespace termfield
