// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/table_page.h"

#include "views/common/field_delegate.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QTableView>

namespace termfield {

TablePage::TablePage(const char* name, std::string wideColumn, Selection& selection)
    : TablePanel(name, std::move(wideColumn)), m_selection(selection),
      m_onlySelected(
          iconAction(this, "onlySelected", "selection", tr("Only the selection"),
                     tr("Keep the selected terms, or the subtree of a single selected term.")))
{
    view()->setItemDelegate(new FieldDelegate(
        [this](const QModelIndex& index) {
            return m_selection.contains(model().itemAt(index.row()));
        },
        view()));
    m_onlySelected->setCheckable(true);
    addControl(toolButton(m_onlySelected));
    connect(m_onlySelected, &QAction::toggled, this, &TablePage::followSelection);
    connect(&m_selection, &Selection::changed, this, &TablePage::followSelection);
    connect(view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablePage::publishSelection);
    connect(&model(), &TableModel::modelReset, this, &TablePage::showSelection);
}

std::vector<bool> TablePage::itemFilter() const
{
    return m_onlySelected->isChecked() ? m_selection.litNodes() : std::vector<bool>();
}

void TablePage::clearFilters()
{
    TablePanel::clearFilters();
    m_onlySelected->setChecked(false);
}

void TablePage::followSelection()
{
    // A click in this table must not pull the other rows from under the pointer.
    if (!m_isSynchronising) {
        model().setItemFilter(itemFilter());
        showSelection();
    }
    view()->viewport()->update();
}

void TablePage::showSelection()
{
    const QScopedValueRollback guard(m_isSynchronising, true);
    QItemSelection rows;
    for (int row = 0; row < model().rowCount(); ++row) {
        const int first = row;
        while (row < model().rowCount() && m_selection.contains(model().itemAt(row))) {
            ++row;
        }
        if (row > first) {
            rows.select(model().index(first, 0), model().index(row - 1, model().columnCount() - 1));
        }
    }
    view()->selectionModel()->clear();
    if (!rows.isEmpty()) {
        const QModelIndex first =
            model().index(rows.front().top(), std::max(view()->columnAt(0), 0));
        view()->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
        view()->selectionModel()->select(rows, QItemSelectionModel::Select);
        view()->scrollTo(first);
    }
}

void TablePage::publishSelection()
{
    if (m_isSynchronising) {
        return;
    }
    const QScopedValueRollback guard(m_isSynchronising, true);
    std::vector<Node> nodes;
    for (const int row : selectedRows()) {
        nodes.push_back(model().itemAt(row));
    }
    m_selection.select(std::move(nodes));
}

} // namespace termfield
