// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/thesauri/thesauri_page.h"

class QLabel;

namespace termfield {

class ParameterSlider;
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
    void explain(Measure measure);

    QLabel* m_verdicts;
    TablePanel* m_table;
    QLabel* m_explanation;
    ParameterSlider* m_beta = nullptr;
};

} // namespace termfield
