// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/thesauri/thesauri_page.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace termfield {

class TablePanel;

/// The comparison table, under a verdict for each corpus.
class ScoresPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit ScoresPage(ThesauriDocument& document);

protected:
    void refresh() override;

private:
    void showTable();
    void widenColumns();
    void takeBetas();
    void explain(Measure measure);

    QLabel* m_verdicts;
    TablePanel* m_table;
    QLabel* m_explanation;
    QLineEdit* m_betas;
    QCheckBox* m_showsAll;
    QCheckBox* m_showsIntervals;
};

} // namespace termfield
