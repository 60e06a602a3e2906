// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/session/job_runner.h"

#include <QAbstractTableModel>

namespace termfield {

/// An item model of a Table. It sorts and filters by itself, on raw values that it reads once,
/// where QSortFilterProxyModel would read them for every comparison. A long table is arranged in
/// the background, and keeps its last order until that is done.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Replaces the table and the filter of its items. The text filter and the sort order stay.
    void setTable(Table table, std::vector<bool> itemFilter = {});
    const Table& table() const { return m_table; }
    const Column& column(int section) const { return m_table.columns[m_shownColumns[section]]; }

    /// Keeps the rows in whose text every word of `text` occurs, in any letter case.
    void setTextFilter(const QString& text);
    /// Keeps the rows whose item is flagged, or all rows if the list is empty.
    void setItemFilter(std::vector<bool> items);

    /// The table's rows as they are shown.
    const std::vector<std::uint32_t>& shownRows() const { return m_shownRows; }
    std::uint32_t itemAt(int row) const { return m_table.item(m_shownRows[row]); }

    JobRunner& jobs() { return m_jobs; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Sorts by a column; section -1 restores the table's own order.
    void sort(int section, Qt::SortOrder order) override;

private:
    using Rows = std::vector<std::uint32_t>;

    struct Arrangement {
        int sortSection = -1;
        Qt::SortOrder sortOrder = Qt::AscendingOrder;
        QStringList filterWords;
        std::vector<bool> itemFilter;

        bool admits(const Table& table, std::uint32_t row) const;
    };

    void arrange();

    Table m_table;
    std::vector<std::size_t> m_shownColumns;
    std::shared_ptr<const Rows> m_sortedRows; ///< Null while they need sorting.
    Rows m_shownRows;
    Arrangement m_wanted;
    JobRunner m_jobs;
};

} // namespace termfield
