// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/thesauri/thesauri_page.h"

class QLineEdit;
class QSpinBox;

namespace termfield {

class ReportView;
class TablePanel;

/// The headwords on which the corpora differ most, and one headword's synonyms with examples.
class HeadwordPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit HeadwordPage(ThesauriDocument& document);

    void showHeadword(Entry headword);

protected:
    void refresh() override;

private:
    void listHeadwords();
    void lookUp();
    void showNothing(const QString& message);
    void showExamples(Entry synonym);

    QLineEdit* m_search;
    QComboBox* m_metric;
    QSpinBox* m_minCount;
    TablePanel* m_different;
    TablePanel* m_synonyms;
    Plot* m_plot;
    ReportView* m_examples;
    JobRunner* m_jobs;
    Entry m_headword = 0;
};

} // namespace termfield
