// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/table_model.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QTableView;

namespace termfield {

/// A table that can be sorted, filtered, copied and exported.
class TablePanel : public QWidget
{
    Q_OBJECT

public:
    /// `wideColumn` is the key of the column that takes the spare width, if one does.
    explicit TablePanel(std::string wideColumn = {}, QWidget* parent = nullptr);

    /// `summary` stands above the table; `filePrefix` starts the name of an exported file.
    void setTable(Table table, const QString& summary, const QString& filePrefix = {});
    virtual void clearFilters();
    /// Asks for a file, and writes the rows as they are shown.
    void exportTable();
    /// Puts a control above the table, before the filter.
    void addControl(QWidget* control);

    /// Makes the first row of that item current, if one is shown.
    void chooseItem(std::uint32_t item);

    QTableView* view() const { return m_view; }
    TableModel& model() { return m_model; }

Q_SIGNALS:
    /// The current row has changed, in a table whose rows have items.
    void itemChosen(std::uint32_t item);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// By item; empty for all.
    virtual std::vector<bool> itemFilter() const { return {}; }
    /// In the table's own numbering.
    virtual std::vector<std::uint32_t> rowsToCopy() const;
    /// As they are shown.
    std::vector<int> selectedRows() const;
    const TableModel& shownModel() const { return m_model; }

private:
    void layOutColumns();
    void fitWideColumn();
    void showSummary();
    void copyRows();

    TableModel m_model;
    std::string m_wideColumn;
    QString m_summaryText;
    QString m_filePrefix;
    QTableView* m_view;
    QLabel* m_summary;
    QLineEdit* m_filter;
    QHBoxLayout* m_bar;
};

} // namespace termfield
