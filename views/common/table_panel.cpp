// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/table_panel.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"
#include "views/common/export_source.h"
#include "views/common/field_delegate.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

namespace termfield {

QTableView* makeTableView(TableModel& model, int rowPadding)
{
    auto* view = new QTableView;
    view->setModel(&model);
    view->setItemDelegate(new FieldDelegate({}, view));
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + rowPadding);
    return view;
}

TablePanel::TablePanel(const char* name, std::string wideColumn)
    : m_wideColumn(std::move(wideColumn)), m_view(makeTableView(m_model, 6)),
      m_summary(wrappedLabel()), m_filter(lineEdit("rowFilter", tr("Filter rows"))),
      m_bar(hbox({{m_summary, 1}, m_filter}, {QMargins(6, 3, 3, 3), 6}))
{
    setObjectName(name);
    m_view->setAccessibleName(tr("Table"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setAlternatingRowColors(true);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);

    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(150);
    m_bar->addWidget(pushButton("exportTable", tr("Export…"),
                                tr("Save these rows as TSV, CSV, Markdown or LaTeX."), this,
                                &TablePanel::exportTable));
    setLayout(vbox({m_bar, m_view}, flush));

    m_view->addAction(tr("Copy Rows"), QKeySequence::Copy, this, &TablePanel::copyRows)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Export Table…"), this, &TablePanel::exportTable);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_filter, &QLineEdit::textChanged, &m_model, &TableModel::setTextFilter);
    connect(&m_model, &TableModel::modelReset, this, &TablePanel::showSummary);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (m_model.table().item) {
            Q_EMIT itemActivated(m_model.itemAt(index.row()));
        }
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && m_model.table().item) {
                    Q_EMIT itemChosen(m_model.itemAt(current.row()));
                }
            });
}

void TablePanel::setTable(Table table, const QString& summary, const QString& filePrefix)
{
    // Widths that the user has set stay as long as the columns do.
    const bool hasSameColumns =
        std::ranges::equal(table.columns, m_model.table().columns, {}, &Column::key, &Column::key);
    m_summaryText = summary;
    m_view->setAccessibleName(summary.isEmpty() ? tr("Table") : summary);
    m_filePrefix = filePrefix;
    m_model.setTable(std::move(table), itemFilter());
    if (!hasSameColumns) {
        layOutColumns();
    }
}

void TablePanel::clearFilters()
{
    m_filter->clear();
}

void TablePanel::addControl(QWidget* control)
{
    m_bar->insertWidget(m_bar->indexOf(m_filter), control);
}

void TablePanel::chooseItem(std::uint32_t item)
{
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.itemAt(row) == item) {
            m_view->selectRow(row);
            return;
        }
    }
}

void TablePanel::layOutColumns()
{
    // Words vary with the language and the data, so the first rows have a say too.
    constexpr std::size_t rowsMeasured = 60;
    constexpr qsizetype mostCharacters = 40;
    const std::size_t rows = std::min(m_model.table().rowCount, rowsMeasured);
    for (int section = 0; section < m_model.columnCount(); ++section) {
        const Column& column = m_model.column(section);
        int width = usualWidth(column, fontMetrics());
        for (std::size_t row = 0; row < rows && column.kind == Column::Kind::Text; ++row) {
            width =
                std::max(width, cellWidth(column.display(row).left(mostCharacters), fontMetrics()));
        }
        m_view->setColumnWidth(section, width);
    }
    fitWideColumn();
}

void TablePanel::fitWideColumn()
{
    for (int section = 0; section < m_model.columnCount(); ++section) {
        if (m_model.column(section).key == m_wideColumn) {
            const int others = m_view->horizontalHeader()->length() - m_view->columnWidth(section);
            const int spare =
                width() - others - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
            m_view->setColumnWidth(
                section,
                std::max(spare, std::min(36 * fontMetrics().averageCharWidth(), width() / 4)));
        }
    }
}

void TablePanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitWideColumn();
}

void TablePanel::showSummary()
{
    const std::size_t shown = m_model.shownRows().size();
    const std::size_t all = m_model.table().rowCount;
    if (m_model.jobs().isBusy()) {
        m_summary->setText(tr("Arranging the rows…"));
        return;
    }
    m_summary->setText(shown == all ? m_summaryText
                                    : tr("The filters keep %L1 of %L2 rows.").arg(shown).arg(all));
}

std::vector<int> TablePanel::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<std::uint32_t> TablePanel::rowsToCopy() const
{
    std::vector<int> shown = selectedRows();
    std::ranges::sort(shown);
    std::vector<std::uint32_t> rows(shown.size());
    std::ranges::transform(shown, rows.begin(),
                           [this](int row) { return m_model.shownRows()[row]; });
    return rows;
}

void TablePanel::copyRows()
{
    QApplication::clipboard()->setText(
        QString::fromUtf8(tableText(m_model.table(), rowsToCopy(), TableFormat::Tsv)));
}

void TablePanel::exportTable()
{
    if (m_model.columnCount() == 0) {
        showStatus(this, tr("There is nothing in this table to export."));
        return;
    }
    QString record;
    for (const QWidget* around = this; around && record.isEmpty();
         around = around->parentWidget()) {
        const auto* source = dynamic_cast<const ExportSource*>(around);
        record = source ? source->exportRecord() : record;
    }
    const QString side = record.isEmpty() ? QString() : u".about.txt"_s;
    FileDialogs::askToSave(
        this, tr("Export Table"), m_filePrefix + m_model.table().name,
        {{tr("Tab-separated values"), u"tsv"_s, side},
         {tr("Comma-separated values"), u"csv"_s, side},
         {tr("Excel workbook"), u"xlsx"_s},
         {tr("Markdown"), u"md"_s},
         {tr("LaTeX"), u"tex"_s}},
        [this, record, side, warnings = exportWarningsAround(this), table = m_model.table(),
         rows = m_model.shownRows()](const QString& path) {
            FileDialogs::saveInBackground(this, path, [=] {
                const QString suffix = QFileInfo(path).suffix().toLower();
                // A remark inside TSV or CSV would trip the programs that read them.
                if (!record.isEmpty() && (suffix == u"tsv" || suffix == u"csv")) {
                    writeFile(path + side,
                              warningLines(warnings).toUtf8() + recordRemark(record, {}));
                    return exportedTable(table, rows, suffix);
                }
                return exportedTable(table, rows, suffix, warnings, record);
            });
        });
}

} // namespace termfield
