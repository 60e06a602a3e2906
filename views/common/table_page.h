// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/selection.h"
#include "model/qt/table_model.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace termfield {

/// A table that can be sorted, filtered, copied and exported, and that shares a selection.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    /// `wideColumn` is the key of the column that takes the spare width.
    TablePage(Selection& selection, std::string wideColumn, QWidget* parent = nullptr);

    /// `summary` stands above the table; `filePrefix` starts the name of an exported file.
    void setTable(Table table, const QString& summary, const QString& filePrefix);
    void clearFilters();
    /// Asks for a file, and writes the rows as they are shown.
    void exportTable();

    QTableView* view() const { return m_view; }
    TableModel& model() { return m_model; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<bool> itemFilter() const;
    void layOutColumns();
    void fitWideColumn();
    void showSummary();
    void followSelection();
    void showSelection();
    void publishSelection();
    std::vector<int> selectedRows() const;
    void copySelectedRows();

    Selection& m_selection;
    TableModel m_model;
    std::string m_wideColumn;
    QString m_summaryText;
    QString m_filePrefix;
    QTableView* m_view;
    QLabel* m_summary;
    QCheckBox* m_onlySelected;
    QLineEdit* m_filter;
    bool m_isSynchronising = false;
};

} // namespace termfield
