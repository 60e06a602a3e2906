// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/table_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QTableView;

namespace termfield {

/// A view of the model with compact rows, no grid, and cells coloured by field.
QTableView* makeTableView(TableModel& model, int rowPadding);

/// A table that can be sorted, filtered, copied and exported.
class TablePanel : public QWidget
{
    Q_OBJECT

public:
    /// `name` is the object name, and `wideColumn` the key of a column that takes the spare width.
    explicit TablePanel(const char* name, std::string wideColumn = {});

    /// Shows a table under a summary. `filePrefix` starts the name of an exported file.
    void setTable(Table table, const QString& summary, const QString& filePrefix = {});
    virtual void clearFilters();
    /// Asks for a file, and writes the rows as they are shown.
    void exportTable();
    /// Makes it a narrow list that shows each row as its Card, with a button that brings the
    /// columns back. A screen reader reads the column with that key. `badgeColour` is for the
    /// CardDelegate.
    void offerCards(std::string column, std::function<QColor(std::size_t row)> badgeColour = {});
    /// For a table that has only a few rows.
    void hideFilter();
    /// Puts a control above the table, before the filter.
    void addControl(QWidget* control);

    /// Gives the summary a line of its own, for a table with several controls.
    void putSummaryBelowControls();
    /// Selects that row alone, numbered as it is shown.
    void chooseRow(int row);
    /// Makes the first row of that item current, if one is shown.
    void chooseItem(std::uint32_t item);
    /// Emits itemChosen() for the current row, if that is selected.
    void announceChoice();

    /// The selected rows in the order shown, numbered as in the table.
    std::vector<std::uint32_t> chosenRows() const;
    QTableView* view() const { return m_view; }
    TableModel& model() { return m_model; }
    const TableModel& model() const { return m_model; }

Q_SIGNALS:
    /// A row was selected or clicked, in a table whose rows have items.
    void itemChosen(std::uint32_t item);
    /// A row was double-clicked, or Enter was pressed on it.
    void itemActivated(std::uint32_t item);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// For each item, whether its rows are shown; empty to show all.
    virtual std::vector<bool> itemFilter() const { return {}; }
    /// The selected rows, numbered as they are shown.
    std::vector<int> selectedRows() const;

private:
    void layOutColumns(bool mayShrink);
    void fitWideColumn();
    bool showsCards() const;
    void showCardsOrColumns();
    void fitShownCards();
    void fitCardsAround(int middle);
    QUrl currentLink() const;
    void showSummary();
    void copyRows();

    TableModel m_model;
    std::string m_wideColumn;
    QString m_summaryText;
    QString m_filePrefix;
    QTableView* m_view;
    QLabel* m_summary;
    QLineEdit* m_filter;
    QBoxLayout* m_controls;
    QBoxLayout* m_bar;
    std::string m_cardColumn;
    std::function<QColor(std::size_t row)> m_badgeColour;
    QAction* m_showsColumns = nullptr; ///< Null unless cards are offered.
    int m_wideContent = 0;             ///< The width that the text of the wide column needs.
};

} // namespace termfield
