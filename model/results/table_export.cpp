// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/table_export.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/study_warnings.h"
#include "model/results/workbook.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace termfield {
namespace {

QString escapedForLatex(const QString& text)
{
    static const QHash<QChar, QString> commands{{u'\\', uR"(\textbackslash{})"_s},
                                                {u'~', uR"(\textasciitilde{})"_s},
                                                {u'^', uR"(\textasciicircum{})"_s},
                                                {u'<', uR"(\textless{})"_s},
                                                {u'>', uR"(\textgreater{})"_s},
                                                {u'|', uR"(\textbar{})"_s},
                                                {u'[', u"{[}"_s},
                                                {u'*', u"{*}"_s},
                                                {u'−', u"$-$"_s},
                                                {u'±', uR"($\pm$)"_s},
                                                {u'×', uR"($\times$)"_s},
                                                {u'→', uR"($\rightarrow$)"_s},
                                                {u'∩', uR"($\cap$)"_s},
                                                {u'∞', uR"($\infty$)"_s},
                                                {u'≥', uR"($\geq$)"_s},
                                                {u'≤', uR"($\leq$)"_s},
                                                {u'✓', uR"($\surd$)"_s},
                                                {u'β', uR"($\beta$)"_s},
                                                {u'λ', uR"($\lambda$)"_s},
                                                {u'σ', uR"($\sigma$)"_s},
                                                {u'Δ', uR"($\Delta$)"_s}};
    QString escaped;
    for (const QChar c : withoutControls(text)) {
        if (QStringView(u"#$%&_{}").contains(c)) {
            escaped += u'\\';
        }
        escaped += commands.value(c, c);
    }
    static const QRegularExpression power(u"⁻[⁰¹²³⁴⁵⁶⁷⁸⁹]+"_s);
    for (auto match = power.match(escaped); match.hasMatch(); match = power.match(escaped)) {
        QString digits;
        for (const QChar raised : match.captured().mid(1)) {
            digits += QString::number(raised.digitValue());
        }
        escaped.replace(match.capturedStart(), match.capturedLength(), u"$^{-%1}$"_s.arg(digits));
    }
    return escaped;
}

struct Markup {
    QString (*escape)(const QString&);
    QString bold;
    QString separator;
};

QString headingRow(const Table& table, const Markup& markup)
{
    QStringList cells;
    for (const Column& column : table.columns) {
        if (!column.title.isEmpty()) {
            cells << markup.escape(column.title);
        }
    }
    return cells.join(markup.separator);
}

QString bodyRow(const Table& table, std::size_t row, const Markup& markup)
{
    QStringList cells;
    for (const Column& column : table.columns) {
        if (!column.title.isEmpty()) {
            const QString cell = markup.escape(column.display(row, fileLocale()));
            const bool isBest = column.emphasis && column.emphasis(row) == Emphasis::Best;
            cells << (isBest ? markup.bold.arg(cell) : cell);
        }
    }
    return cells.join(markup.separator);
}

QString alignments(const Table& table, const QString& left, const QString& right)
{
    QString text;
    for (const Column& column : table.columns) {
        if (!column.title.isEmpty()) {
            text += column.kind == Column::Kind::Text ? left : right;
        }
    }
    return text;
}

/// Columns without a title are left out of a table for people. If all lack one, their keys serve.
Table withTitles(Table table)
{
    if (std::ranges::all_of(table.columns, &QString::isEmpty, &Column::title)) {
        for (Column& column : table.columns) {
            column.title = toQString(column.key);
        }
    }
    return table;
}

} // namespace

QString escapedForMarkdown(const QString& text)
{
    // Also what would make a link, a mention or a reference to a ticket.
    static const QRegularExpression special(uR"(([\\`*_\[\]<>|&~$!@#]|:(?=//)))"_s);
    return withoutControls(text).replace(special, uR"(\\1)"_s);
}

QByteArray tableMarkdown(const Table& table, std::span<const std::uint32_t> rows)
{
    const Markup markup{escapedForMarkdown, u"**%1**"_s, u" | "_s};
    QString text =
        u"| %1 |\n|%2\n"_s.arg(headingRow(table, markup), alignments(table, u"---|"_s, u"--:|"_s));
    for (const std::uint32_t row : rows) {
        text += u"| "_s + bodyRow(table, row, markup) + u" |\n"_s;
    }
    return text.toUtf8();
}

QByteArray tableLatex(const Table& table, std::span<const std::uint32_t> rows)
{
    const Markup markup{escapedForLatex, uR"(\textbf{%1})"_s, u" & "_s};
    const QString start = u"\\begin{tabular}{"_s + alignments(table, u"l"_s, u"r"_s) +
                          u"}\n\\toprule\n"_s + headingRow(table, markup) + u" \\\\\n\\midrule\n"_s;
    const QString end = u"\\bottomrule\n\\end{tabular}\n"_s;
    const auto startsGroup = [&](std::uint32_t row) {
        return !table.columns.front().display(row).isEmpty();
    };
    const bool hasGroups = !table.columns.empty() && table.columns.front().phrase &&
                           !std::ranges::all_of(rows, startsGroup);
    constexpr std::size_t rowsOfPage = 30;
    QString text = u"% Needs \\usepackage{booktabs}\n"_s + start;
    for (std::size_t written = 0; const std::uint32_t row : rows) {
        if (hasGroups && written > 0 && startsGroup(row)) {
            text += written < rowsOfPage ? u"\\addlinespace\n"_s : end + u"\n\\medskip\n"_s + start;
            written = written < rowsOfPage ? written : 0;
        }
        QString cells = bodyRow(table, row, markup);
        // A heading on a line of its own leaves the width of the page to the numbers.
        if (hasGroups && startsGroup(row)) {
            const qsizetype split = cells.indexOf(markup.separator);
            text += u"\\multicolumn{%1}{l}{\\emph{%2}} \\\\\n"_s.arg(
                QString::number(cells.count(markup.separator) + 1), cells.left(split));
            cells.remove(0, split);
            ++written;
        }
        text += cells + u" \\\\\n"_s;
        ++written;
    }
    return (text + end).toUtf8();
}

QByteArray recordRemark(const QString& record, const QString& suffix)
{
    QString text;
    for (const QString& line :
         (u"Termfield %1\n"_s.arg(QCoreApplication::applicationVersion()) + record).split(u'\n')) {
        text += (suffix == u"tex" ? u"% "_s : QString()) + withoutControls(line) + u'\n';
    }
    return record.isEmpty()
               ? QByteArray()
               : (suffix == u"md" ? u"\n<!--\n%1-->\n"_s.arg(text.replace(u'>', u"&gt;"_s)) : text)
                     .toUtf8();
}

QStringList tableSuffixes()
{
    return {u"tsv"_s, u"csv"_s, u"md"_s, u"tex"_s, u"xlsx"_s};
}

QString warningsMarkdown(const QStringList& warnings)
{
    QString text;
    for (const QString& line : warningLines(warnings).split(u'\n', Qt::SkipEmptyParts)) {
        text += u"> "_s + escapedForMarkdown(line) + u"\n\n"_s;
    }
    return text;
}

QByteArray exportedTable(const Table& table, std::span<const std::uint32_t> rows,
                         const QString& suffix, const QStringList& warnings, const QString& record)
{
    if (suffix == u"xlsx") {
        return tableWorkbook(table, rows,
                             warningLines(warnings) + QString::fromUtf8(recordRemark(record, {})));
    }
    if (suffix == u"md") {
        return warningsMarkdown(warnings).toUtf8() + tableMarkdown(withTitles(table), rows) +
               recordRemark(record, suffix);
    }
    if (suffix == u"tex") {
        QString remarks;
        for (const QString& line : warningLines(warnings).split(u'\n', Qt::SkipEmptyParts)) {
            remarks += u"% "_s + line + u'\n';
        }
        return remarks.toUtf8() + tableLatex(withTitles(table), rows) +
               recordRemark(record, suffix);
    }
    return tableText(table, rows, suffix == u"csv" ? TableFormat::Csv : TableFormat::Tsv);
}

} // namespace termfield
