// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/table_panel.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"
#include "model/results/web_links.h"
#include "views/common/card_delegate.h"
#include "views/common/export_source.h"
#include "views/common/field_delegate.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>
#include <QTableView>

namespace termfield {

QTableView* makeTableView(TableModel& model, int rowPadding)
{
    auto* view = new QTableView;
    view->setModel(&model);
    view->setItemDelegate(new FieldDelegate({}, view));
    view->setShowGrid(false);
    view->setWordWrap(false);
    // Long names often differ only at their ends.
    view->setTextElideMode(Qt::ElideMiddle);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + rowPadding);
    return view;
}

TablePanel::TablePanel(const char* name, std::string wideColumn)
    : m_wideColumn(std::move(wideColumn)), m_view(makeTableView(m_model, 6)),
      m_summary(wrappedLabel()), m_filter(lineEdit("rowFilter", tr("Filter rows"))),
      m_controls(hbox({m_filter}, {.between = 2})),
      m_bar(hbox({{m_summary, 1}, m_controls}, {QMargins(6, 4, 3, 4), 4}))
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
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    QAction* save = iconAction(this, "exportTable", "export", tr("Export Table…"),
                               tr("Save these rows as TSV, CSV, a workbook, Markdown or LaTeX."));
    connect(save, &QAction::triggered, this, &TablePanel::exportTable);
    m_controls->addWidget(toolButton(save));
    setLayout(vbox({m_bar, {m_view, 1}}, flush));

    m_view->addAction(tr("Copy Rows"), QKeySequence::Copy, this, &TablePanel::copyRows)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(save);
    QAction* browse = m_view->addAction(tr("Open in Browser"), Qt::CTRL | Qt::Key_B, this,
                                        [this] { QDesktopServices::openUrl(currentLink()); });
    browse->setShortcutContext(Qt::WidgetShortcut);
    const auto offerLink = [this, browse] { browse->setVisible(!currentLink().isEmpty()); };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, offerLink);
    connect(&m_model, &TableModel::modelReset, this, offerLink);
    offerLink();
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_filter, &QLineEdit::textChanged, &m_model, &TableModel::setTextFilter);
    connect(&m_model, &TableModel::modelReset, this, &TablePanel::showSummary);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (m_model.table().item) {
            Q_EMIT itemActivated(m_model.itemAt(index.row()));
        }
    });
    // The current row would not do: it moves when the view gets the focus, and stays at a second
    // click.
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablePanel::announceChoice);
    connect(m_view, &QTableView::pressed, this, &TablePanel::announceChoice);
}

void TablePanel::announceChoice()
{
    if (const QModelIndex current = m_view->currentIndex();
        m_model.table().item && m_view->selectionModel()->isSelected(current)) {
        Q_EMIT itemChosen(m_model.itemAt(current.row()));
    }
}

void TablePanel::setTable(Table table, const QString& summary, const QString& filePrefix)
{
    // While the columns stay they only grow, so that they do not jump about.
    const bool hasSameColumns =
        std::ranges::equal(table.columns, m_model.table().columns, {}, &Column::key, &Column::key);
    m_summaryText = summary;
    m_view->setAccessibleName(summary.isEmpty() ? tr("Table") : summary);
    m_filePrefix = filePrefix;
    m_model.setTable(std::move(table), itemFilter());
    layOutColumns(!hasSameColumns);
}

void TablePanel::offerCards(std::string column, std::function<QColor(std::size_t row)> badgeColour)
{
    m_badgeColour = std::move(badgeColour);
    m_cardColumn = std::move(column);
    m_showsColumns = iconAction(
        this, "showColumns", "table", tr("Show All Columns"),
        tr("Show the list as a table, with all its columns. A click on a heading sorts it."));
    m_showsColumns->setCheckable(true);
    connect(m_showsColumns, &QAction::toggled, this, [this] { layOutColumns(true); });
    m_controls->insertWidget(m_controls->count() - 1, toolButton(m_showsColumns));
    // In a table these keys go along the row, which a card does not have.
    for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
        new QShortcut(
            key, m_view, this,
            [=, this] { chooseRow(key == Qt::Key_Home ? 0 : m_model.rowCount() - 1); },
            Qt::WidgetShortcut);
    }
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &TablePanel::fitShownCards);
    connect(m_filter, &QLineEdit::textChanged, this, &TablePanel::fitShownCards);
    connect(&m_model.jobs(), &JobRunner::becameIdle, this, &TablePanel::fitShownCards);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // The view has scrolled already, by heights that were not yet measured.
                if (current.isValid() && showsCards() && !QGuiApplication::mouseButtons()) {
                    fitCardsAround(current.row());
                    m_view->scrollTo(current);
                }
            });
    m_bar->setDirection(QBoxLayout::TopToBottom);
    m_filter->setMaximumWidth(QWIDGETSIZE_MAX);
}

void TablePanel::putSummaryBelowControls()
{
    m_bar->setDirection(QBoxLayout::BottomToTop);
    m_controls->insertStretch(m_controls->indexOf(m_filter));
}

bool TablePanel::showsCards() const
{
    return m_showsColumns && !m_showsColumns->isChecked() && m_model.table().card;
}

void TablePanel::showCardsOrColumns()
{
    QHeaderView* header = m_view->horizontalHeader();
    header->setVisible(!showsCards());
    header->setStretchLastSection(showsCards());
    for (int section = 0; section < m_model.columnCount(); ++section) {
        const bool holdsCards = showsCards() && m_model.column(section).key == m_cardColumn;
        m_view->setColumnHidden(section, showsCards() && !holdsCards);
        if (holdsCards != (m_view->itemDelegateForColumn(section) != nullptr)) {
            // The view must let go of a delegate before it is deleted.
            const std::unique_ptr<QObject> earlier(m_view->itemDelegateForColumn(section));
            m_view->setItemDelegateForColumn(
                section, holdsCards ? new CardDelegate(m_model, m_badgeColour, m_view) : nullptr);
        }
        if (holdsCards) {
            m_view->setColumnWidth(section, 1);
        }
    }
    m_view->setAlternatingRowColors(!showsCards());
    m_view->verticalHeader()->setDefaultSectionSize(
        showsCards() ? CardDelegate::leastHeight(fontMetrics()) : fontMetrics().height() + 6);
}

void TablePanel::fitShownCards()
{
    fitCardsAround(m_view->verticalScrollBar()->value());
}

/// Only the cards near a row are measured, since a list may have thousands.
void TablePanel::fitCardsAround(int middle)
{
    if (!showsCards()) {
        return;
    }
    const int reach = height() / CardDelegate::leastHeight(fontMetrics()) + 1;
    // As if there were always a scroll bar, which taller cards may bring.
    const int width =
        this->width() - 2 * m_view->frameWidth() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    bool hasChanged = false;
    for (int row = std::max(middle - reach, 0); row < std::min(middle + reach, m_model.rowCount());
         ++row) {
        const int needed = CardDelegate::heightOf(m_model.table().card(m_model.shownRows()[row]),
                                                  m_view->font(), width);
        hasChanged |= needed != m_view->rowHeight(row);
        m_view->setRowHeight(row, needed);
    }
    if (hasChanged) {
        m_view->doItemsLayout();
    }
}

/// The page of the current cell's id, or else of the row's paper or term.
QUrl TablePanel::currentLink() const
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid() || current.row() >= m_model.rowCount()) {
        return {};
    }
    const std::uint32_t row = m_model.shownRows()[current.row()];
    QUrl link = webPageOf(current.data().toString());
    for (const char* key : {"reference", "id"}) {
        if (link.isEmpty() && m_model.table().hasColumn(key)) {
            link = webPageOf(m_model.table().column(key).text(row));
        }
    }
    return link;
}

void TablePanel::clearFilters()
{
    m_filter->clear();
}

void TablePanel::hideFilter()
{
    m_filter->hide();
}

void TablePanel::addControl(QWidget* control)
{
    m_controls->insertWidget(m_controls->indexOf(m_filter), control);
}

/// QTableView::selectRow() would heed the modifier keys of a shortcut that is still held.
void TablePanel::chooseRow(int row)
{
    m_view->selectionModel()->setCurrentIndex(m_model.index(row, std::max(m_view->columnAt(0), 0)),
                                              QItemSelectionModel::ClearAndSelect |
                                                  QItemSelectionModel::Rows);
}

void TablePanel::chooseItem(std::uint32_t item)
{
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.itemAt(row) == item) {
            chooseRow(row);
            return;
        }
    }
}

void TablePanel::layOutColumns(bool mayShrink)
{
    if (m_showsColumns) {
        showCardsOrColumns();
    }
    // Words vary with the language and the data, so the first rows decide.
    constexpr std::size_t rowsMeasured = 60;
    constexpr qsizetype mostCharacters = 70;
    const std::size_t rows = m_model.table().rowCount;
    for (int section = 0;
         section < m_model.columnCount() && !m_view->horizontalHeader()->stretchLastSection();
         ++section) {
        const Column& column = m_model.column(section);
        const bool isText = column.kind == Column::Kind::Text;
        int width = !isText && rows > rowsMeasured ? usualWidth(column, fontMetrics())
                                                   : cellWidth(column.title, fontMetrics());
        // A badge or bold type takes more room.
        const int extra = (isText && (column.tint || column.finding)) || column.emphasis ? 20 : 0;
        for (std::size_t row = 0; row < std::min(rows, rowsMeasured); ++row) {
            width = std::max(
                width, cellWidth(column.display(row).left(mostCharacters), fontMetrics()) + extra);
        }
        m_wideContent = column.key == m_wideColumn ? width : m_wideContent;
        m_view->setColumnWidth(section,
                               mayShrink ? width : std::max(width, m_view->columnWidth(section)));
    }
    fitWideColumn();
    fitShownCards();
}

void TablePanel::fitWideColumn()
{
    for (int section = 0;
         section < m_model.columnCount() && !m_view->horizontalHeader()->stretchLastSection();
         ++section) {
        if (m_model.column(section).key == m_wideColumn) {
            const int others = m_view->horizontalHeader()->length() - m_view->columnWidth(section);
            const int spare =
                width() - others - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
            m_view->setColumnWidth(section, spare >= 200 ? spare : std::min(m_wideContent, 300));
        }
    }
}

void TablePanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitWideColumn();
    fitShownCards();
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

std::vector<std::uint32_t> TablePanel::chosenRows() const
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
        QString::fromUtf8(tableText(m_model.table(), chosenRows(), TableFormat::Tsv)));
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
