// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/explore_document.h"
#include "views/common/table_page.h"

#include <QTabWidget>

class QPushButton;
class QTextBrowser;

namespace termfield {

class InputPage;

/// The findings, the tables of subtrees and terms, the fit in full, and the import report.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ResultTabs(ExploreDocument& document, QWidget* parent = nullptr);

    /// The table in sight, or else the findings.
    TablePage* currentTable() const;

    void showWarnings();
    InputPage* inputPage() const { return m_input; }

private:
    QWidget* makeFitPage();
    void onContentChanged();
    void refreshCurrent();

    ExploreDocument& m_document;
    TablePage* m_findings;
    TablePage* m_subtrees;
    TablePage* m_terms;
    QTextBrowser* m_fit;
    InputPage* m_input;
    QPushButton* m_bootstrap;
    QWidget* m_fitPage;
};

} // namespace termfield
