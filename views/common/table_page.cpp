// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/table_page.h"

#include "model/io/text.h"
#include "model/qt/item_roles.h"
#include "views/common/field_delegate.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>

namespace termfield {

TablePage::TablePage(Selection& selection, std::string wideColumn, QWidget* parent)
    : QWidget(parent), m_selection(selection), m_wideColumn(std::move(wideColumn)),
      m_view(new QTableView), m_summary(plainLabel()),
      m_onlySelected(new QCheckBox(tr("Only the selection"))), m_filter(new QLineEdit)
{
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new FieldDelegate(
        [this](const QModelIndex& index) {
            return m_selection.contains(m_model.itemAt(index.row()));
        },
        m_view));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setAlternatingRowColors(true);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);

    m_filter->setPlaceholderText(tr("Filter rows"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(150);
    m_onlySelected->setToolTip(
        plainToolTip(tr("Keep the selected terms, or the subtree of a single selected term.")));
    auto* exportButton = new QPushButton(tr("Export…"));
    exportButton->setToolTip(plainToolTip(tr("Save these rows as TSV or CSV.")));
    m_summary->setWordWrap(true);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 3, 3);
    bar->setSpacing(6);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_onlySelected);
    bar->addWidget(m_filter);
    bar->addWidget(exportButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    m_view->addAction(tr("Copy Rows"), QKeySequence::Copy, this, &TablePage::copySelectedRows)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Export Table…"), this, &TablePage::exportTable);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_filter, &QLineEdit::textChanged, &m_model, &TableModel::setTextFilter);
    connect(exportButton, &QPushButton::clicked, this, &TablePage::exportTable);
    connect(m_onlySelected, &QCheckBox::toggled, this, &TablePage::followSelection);
    connect(&m_selection, &Selection::changed, this, &TablePage::followSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablePage::publishSelection);
    connect(&m_model, &TableModel::modelReset, this, [this] {
        showSummary();
        showSelection();
    });
}

void TablePage::setTable(Table table, const QString& summary, const QString& filePrefix)
{
    const bool isFirst = m_model.columnCount() == 0;
    m_summaryText = summary;
    m_filePrefix = filePrefix;
    m_model.setTable(std::move(table), itemFilter());
    if (isFirst) {
        layOutColumns();
    }
}

std::vector<bool> TablePage::itemFilter() const
{
    return m_onlySelected->isChecked() ? m_selection.litNodes() : std::vector<bool>();
}

void TablePage::clearFilters()
{
    m_filter->clear();
    m_onlySelected->setChecked(false);
}

void TablePage::layOutColumns()
{
    for (int section = 0; section < m_model.columnCount(); ++section) {
        m_view->setColumnWidth(section, usualWidth(m_model.column(section), fontMetrics()));
    }
    fitWideColumn();
}

void TablePage::fitWideColumn()
{
    for (int section = 0; section < m_model.columnCount(); ++section) {
        if (m_model.column(section).key == m_wideColumn) {
            const int others = m_view->horizontalHeader()->length() - m_view->columnWidth(section);
            const int spare =
                width() - others - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
            m_view->setColumnWidth(section, std::max(spare, 36 * fontMetrics().averageCharWidth()));
        }
    }
}

void TablePage::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitWideColumn();
}

void TablePage::showSummary()
{
    const std::size_t shown = m_model.shownRows().size();
    const std::size_t all = m_model.table().rowCount;
    m_summary->setText(shown == all ? m_summaryText
                                    : tr("The filters keep %L1 of %L2 rows.").arg(shown).arg(all));
}

void TablePage::followSelection()
{
    // A click in this table must not pull the other rows from under the pointer.
    if (!m_isSynchronising) {
        m_model.setItemFilter(itemFilter());
        showSelection();
    }
    m_view->viewport()->update();
}

void TablePage::showSelection()
{
    const QScopedValueRollback guard(m_isSynchronising, true);
    m_view->selectionModel()->clear();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_selection.contains(m_model.itemAt(row))) {
            const QModelIndex index = m_model.index(row, std::max(m_view->columnAt(0), 0));
            m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                                 QItemSelectionModel::Rows);
            m_view->scrollTo(index);
            return;
        }
    }
}

std::vector<int> TablePage::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

void TablePage::publishSelection()
{
    if (m_isSynchronising) {
        return;
    }
    const QScopedValueRollback guard(m_isSynchronising, true);
    std::vector<Node> nodes;
    for (const int row : selectedRows()) {
        nodes.push_back(m_model.itemAt(row));
    }
    m_selection.select(std::move(nodes));
}

void TablePage::copySelectedRows()
{
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(m_model.shownRows(), std::back_inserter(rows), [this](std::uint32_t row) {
        return m_selection.contains(m_model.table().item(row));
    });
    QApplication::clipboard()->setText(
        QString::fromUtf8(tableText(m_model.table(), rows, TableFormat::Tsv)));
}

void TablePage::exportTable()
{
    FileDialogs::askToSave(
        this, tr("Export Table"), m_filePrefix + m_model.table().name,
        {{tr("Tab-separated values"), u"tsv"_s}, {tr("Comma-separated values"), u"csv"_s}},
        [this, table = m_model.table(), rows = m_model.shownRows()](const QString& path) {
            const auto format =
                path.endsWith(u".csv", Qt::CaseInsensitive) ? TableFormat::Csv : TableFormat::Tsv;
            FileDialogs::saveInBackground(this, path,
                                          [=] { return tableText(table, rows, format); });
        });
}

} // namespace termfield
