// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/table_model.h"

#include "model/qt/item_roles.h"

namespace termfield {

void TableModel::setTable(Table table, std::vector<bool> itemFilter)
{
    beginResetModel();
    m_table = std::move(table);
    m_itemFilter = std::move(itemFilter);
    m_shownColumns.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        if (!m_table.columns[column].title.isEmpty()) {
            m_shownColumns.push_back(column);
        }
    }
    applySort();
    applyFilters();
    endResetModel();
}

void TableModel::setTextFilter(const QString& text)
{
    beginResetModel();
    m_filterWords = text.split(u' ', Qt::SkipEmptyParts);
    applyFilters();
    endResetModel();
}

void TableModel::setItemFilter(std::vector<bool> items)
{
    if (items == m_itemFilter) {
        return;
    }
    beginResetModel();
    m_itemFilter = std::move(items);
    applyFilters();
    endResetModel();
}

void TableModel::sort(int section, Qt::SortOrder order)
{
    beginResetModel();
    m_sortSection = section;
    m_sortOrder = order;
    applySort();
    applyFilters();
    endResetModel();
}

void TableModel::applySort()
{
    m_sortedRows = m_table.allRows();
    if (m_sortSection >= 0 && m_sortSection < columnCount()) {
        column(m_sortSection).sort(m_sortedRows, m_sortOrder);
    }
}

bool TableModel::matchesText(std::uint32_t row) const
{
    QString text;
    for (const Column& column : m_table.columns) {
        if (column.kind == Column::Kind::Text) {
            text += column.value(row).toString() + u' ' +
                    (column.word ? column.word(row) + u' ' : QString());
        }
    }
    return std::ranges::all_of(m_filterWords, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

void TableModel::applyFilters()
{
    m_shownRows.clear();
    std::ranges::copy_if(m_sortedRows, std::back_inserter(m_shownRows), [this](std::uint32_t row) {
        return (m_itemFilter.empty() || m_itemFilter[m_table.item(row)]) &&
               (m_filterWords.isEmpty() || matchesText(row));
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
