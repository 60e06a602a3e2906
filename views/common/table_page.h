// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/selection.h"
#include "views/common/table_panel.h"

class QAction;

namespace termfield {

/// A table of terms that shares a selection.
class TablePage : public TablePanel
{
    Q_OBJECT

public:
    TablePage(const char* name, std::string wideColumn, Selection& selection);

    void clearFilters() override;

protected:
    std::vector<bool> itemFilter() const override;

private:
    void followSelection();
    void showSelection();
    void publishSelection();

    Selection& m_selection;
    QAction* m_onlySelected;
    bool m_isSynchronising = false;
};

} // namespace termfield
