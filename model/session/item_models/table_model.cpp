// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/item_models/table_model.h"

#include "model/session/item_models/item_roles.h"

namespace termfield {

void TableModel::setTable(Table table, std::vector<bool> itemFilter)
{
    beginResetModel();
    m_table = std::move(table);
    m_wanted.itemFilter = std::move(itemFilter);
    m_shownColumns.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        if (!m_table.columns[column].title.isEmpty()) {
            m_shownColumns.push_back(column);
        }
    }
    m_sortedRows.reset();
    m_shownRows.clear();
    arrange();
    endResetModel();
}

void TableModel::setTextFilter(const QString& text)
{
    beginResetModel();
    m_wanted.filterWords = text.split(u' ', Qt::SkipEmptyParts);
    arrange();
    endResetModel();
}

void TableModel::setItemFilter(std::vector<bool> items)
{
    if (items == m_wanted.itemFilter) {
        return;
    }
    beginResetModel();
    m_wanted.itemFilter = std::move(items);
    arrange();
    endResetModel();
}

void TableModel::sort(int section, Qt::SortOrder order)
{
    beginResetModel();
    m_wanted.sortSection = section;
    m_wanted.sortOrder = order;
    m_sortedRows.reset();
    arrange();
    endResetModel();
}

bool TableModel::Arrangement::admits(const Table& table, std::uint32_t row) const
{
    // A table that is out of sight may still be that of a larger graph.
    if (!itemFilter.empty() &&
        (table.item(row) >= itemFilter.size() || !itemFilter[table.item(row)])) {
        return false;
    }
    QString text;
    for (const Column& column : filterWords.isEmpty() ? std::span<const Column>() : table.columns) {
        if (column.kind == Column::Kind::Text) {
            text += column.value(row).toString() + u' ' +
                    (column.word ? column.word(row) + u' ' : QString());
        }
    }
    return std::ranges::all_of(
        filterWords, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// Within a reset of the model.
void TableModel::arrange()
{
    const bool isSorted = m_wanted.sortSection >= 0 && m_wanted.sortSection < columnCount();
    // Reading the text of so many rows, to sort or filter them, takes about 10 ms.
    const bool readsRows = (isSorted && !m_sortedRows) || !m_wanted.filterWords.isEmpty();
    const std::size_t mostAtOnce = readsRows ? 5'000 : 200'000;
    auto work = [table = m_table, wanted = m_wanted, sorted = m_sortedRows,
                 by = isSorted ? std::optional(column(m_wanted.sortSection))
                               : std::nullopt](const Progress& progress) mutable {
        if (!sorted) {
            Rows rows = table.allRows();
            if (by) {
                by->sort(rows, wanted.sortOrder);
            }
            sorted = std::make_shared<const Rows>(std::move(rows));
        }
        Rows shown;
        std::ranges::copy_if(*sorted, std::back_inserter(shown), [&](std::uint32_t row) {
            progress.throwIfCancelled();
            return wanted.admits(table, row);
        });
        return std::pair(sorted, std::move(shown));
    };
    m_jobs.cancel();
    if (m_table.rowCount <= mostAtOnce) {
        std::tie(m_sortedRows, m_shownRows) = work({});
        return;
    }
    m_jobs.start({}, [this, work](const Progress& progress) mutable {
        return [this, result = work(progress)] {
            beginResetModel();
            std::tie(m_sortedRows, m_shownRows) = result;
            endResetModel();
        };
    });
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shownRows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shownColumns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(column(index.column()), m_shownRows[index.row()], role)
                           : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
               ? headingData(column(section), role)
               : QVariant();
}

} // namespace termfield
