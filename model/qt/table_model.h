// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/table.h"

#include <QAbstractTableModel>

namespace termfield {

/// Shows a Table, sorted and filtered. It does both itself, on raw values that it reads once:
/// QSortFilterProxyModel would read them again for every comparison.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The text filter and the order stay; the items are new, and so is their filter.
    void setTable(Table table, std::vector<bool> itemFilter = {});
    const Table& table() const { return m_table; }
    const Column& column(int section) const { return m_table.columns[m_shownColumns[section]]; }

    /// Keeps the rows in whose text every word of `text` occurs, in any letter case.
    void setTextFilter(const QString& text);
    /// Keeps the rows whose item is flagged. Empty: all rows.
    void setItemFilter(std::vector<bool> items);

    /// The table's rows as they are shown.
    const std::vector<std::uint32_t>& shownRows() const { return m_shownRows; }
    std::uint32_t itemAt(int row) const { return m_table.item(m_shownRows[row]); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Section -1 restores the table's own order.
    void sort(int section, Qt::SortOrder order) override;

private:
    void applySort();
    void applyFilters();
    bool matchesText(std::uint32_t row) const;

    Table m_table;
    std::vector<std::size_t> m_shownColumns;
    std::vector<std::uint32_t> m_sortedRows;
    std::vector<std::uint32_t> m_shownRows;
    int m_sortSection = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QStringList m_filterWords;
    std::vector<bool> m_itemFilter;
};

} // namespace termfield
