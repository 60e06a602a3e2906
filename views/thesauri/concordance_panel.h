// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/table_panel.h"

namespace termfield {

/// A keyword-in-context concordance: the keywords stand in one column, and their sentences run out
/// to both sides. It shows ThesaurusReview::concordance().
class ConcordancePanel : public TablePanel
{
public:
    ConcordancePanel();

    void showLines(Table table, const QString& summary);
};

} // namespace termfield
