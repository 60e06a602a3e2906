// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/workbook.h"

#include "model/core/failure.h"
#include "model/core/strings.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cmath>

namespace termfield {
namespace {

struct Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)
};

void require(lxw_error error)
{
    if (error != LXW_NO_ERROR) {
        throw Failure(
            Workbook::tr("The workbook cannot be made: %1 Export the table as TSV instead.")
                .arg(QString::fromUtf8(lxw_strerror(error))));
    }
}

void writeText(lxw_worksheet* sheet, std::size_t row, std::size_t column, const QString& text,
               lxw_format* format)
{
    require(worksheet_write_string(sheet, row, column,
                                   withoutControls(text, u"\n").toUtf8().constData(), format));
}

void writeTable(lxw_workbook* book, const Table& table, std::span<const std::uint32_t> rows)
{
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* heading = workbook_add_format(book);
    format_set_bold(heading);
    lxw_format* cell = workbook_add_format(book);
    format_set_text_wrap(cell);
    format_set_align(cell, LXW_ALIGN_VERTICAL_TOP);

    for (std::size_t place = 0; const Column& column : table.columns) {
        const QString title = column.title.isEmpty() ? toQString(column.key) : column.title;
        writeText(sheet, 0, place, title, heading);
        qsizetype width = std::max<qsizetype>(title.size() + 2, 10);
        for (std::size_t line = 1; const std::uint32_t row : rows) {
            if (column.kind == Column::Kind::Text) {
                const QString text = column.text(row);
                width = std::max(width, text.size());
                writeText(sheet, line, place, text, cell);
            } else if (const QVariant value = column.value(row);
                       value.isValid() && std::isfinite(value.toDouble())) {
                require(worksheet_write_number(sheet, line, place, value.toDouble(), cell));
            }
            ++line;
        }
        worksheet_set_column(sheet, place, place, std::min<double>(width + 2, 70), nullptr);
        ++place;
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_autofilter(sheet, 0, 0, rows.size(), table.columns.size() - 1);
}

} // namespace

QByteArray tableWorkbook(const Table& table, std::span<const std::uint32_t> rows,
                         const QString& about)
{
    // This release of the library writes only to files.
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"table.xlsx"_s));
    require(folder.isValid() ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new(QFile::encodeName(file.fileName()).constData()), workbook_close);
    writeTable(book.get(), table, rows);
    if (!about.isEmpty()) {
        lxw_worksheet* sheet = workbook_add_worksheet(book.get(), "About");
        for (std::size_t row = 0; const QString& line : about.split(u'\n', Qt::SkipEmptyParts)) {
            writeText(sheet, row++, 0, line, nullptr);
        }
    }
    require(workbook_close(book.release()));
    require(file.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
    return file.readAll();
}

} // namespace termfield
