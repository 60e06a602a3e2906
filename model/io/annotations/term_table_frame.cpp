// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/annotations/term_table_layout.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <ranges>

namespace termfield {
namespace {

std::size_t knownHeadings(const TableRow& row, std::span<const ColumnChoice> chosen)
{
    const auto isId = [](const std::string& cell) {
        return looksLikeId(cell) && !annotationRoleOf(cell);
    };
    if (filledCount(row.cells) < 2 || std::ranges::any_of(row.cells, isId)) {
        return 0;
    }
    return std::ranges::count_if(row.cells, [&](const std::string& cell) {
        return annotationRoleOf(cell) ||
               std::ranges::any_of(chosen, [&](const ColumnChoice& choice) {
                   return choice.column.toUInt() == 0 &&
                          plainHeading(choice.column.toStdString()) == plainHeading(cell);
               });
    });
}

/// Whether the row has a term beside something else. An id counts even if the ontology lacks it, so
/// that the error can name it; but a title may well cite a web page.
bool holdsTerm(const TableRow& row, TermFinder& finder)
{
    return filledCount(row.cells) > 1 &&
           std::ranges::any_of(row.cells, [&](const std::string& cell) {
               const TermCell& found = finder.find(cell);
               const bool isLikely =
                   found.names > 0 || (looksLikeId(cell) && cell.find("://") == npos);
               return found.ids > 0 || (isLikely && !row.isComment());
           });
}

/// Under the wrong delimiter, cells mix ids with other things.
char delimiterOf(const TableSample& sample, TermFinder& finder)
{
    const auto isMixed = [&](const std::string& cell) {
        const TermCell& found = finder.find(cell);
        return found.ids > 0 && found.foreign > 0;
    };
    const auto fitting = [&](char delimiter) {
        return std::ranges::count_if(sample.rows(delimiter), [&](const TableRow& row) {
            return (holdsTerm(row, finder) || knownHeadings(row, {}) > 1) &&
                   std::ranges::none_of(row.cells, isMixed);
        });
    };
    char best = sample.likelyDelimiter();
    for (const char delimiter : tableDelimiters) {
        best = best != '\t' && fitting(delimiter) > 2 * fitting(best) ? delimiter : best;
    }
    // Prose has the odd word that looks like an id, or is a term's name.
    return best == ' ' && 5 * fitting(best) <= std::ssize(sample.rows(best)) ? '\t' : best;
}

std::optional<std::uint32_t> objectsStatedIn(const TableRow& row)
{
    static const QRegularExpression statement(
        uR"(^["#!\s]*(objects|\|O\|)\s*[:=]\s*(\d+)[",;\s]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto number = parseCount(statement.match(toQString(row.text)).captured(2).toStdString());
    return number == 0U ? std::nullopt : number;
}

/// The row with most known headings, or else the last that could be a header; npos if none could.
std::size_t headerAmong(std::span<const TableRow> rows, std::span<const ColumnChoice> chosen)
{
    std::size_t header = npos;
    std::size_t mostKnown = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Cells& cells = rows[row].cells;
        const std::size_t known = knownHeadings(rows[row], chosen);
        // Titles of groups of columns stand right above the headings, and are fewer.
        const bool isFuller = known > 0 && row > 0 && header == row - 1 &&
                              !rows[header].isComment() &&
                              filledCount(cells) > filledCount(rows[header].cells);
        if (filledCount(cells) > 1 && (known >= mostKnown || isFuller) &&
            (known > 0 || !rows[row].isComment())) {
            header = row;
            mostKnown = known;
        }
    }
    return header;
}

/// The data begin below known headings, or else at the first term.
void skipPreamble(TermTableFrame& frame, LineReader& file, TermFinder& finder,
                  std::span<const ColumnChoice> chosen)
{
    // A heading such as "gene" can be a term's name too, so among names it takes two to make a
    // header.
    const bool usesIds = std::ranges::any_of(frame.rows.back().cells, looksLikeId);
    const std::span above(
        frame.rows.begin(), std::ranges::find_if(frame.rows, [&](const TableRow& row) {
            return knownHeadings(row, chosen) < (usesIds ? 1 : 2) && holdsTerm(row, finder);
        }));
    for (const TableRow& row : above) {
        frame.statedObjects = frame.statedObjects ? frame.statedObjects : objectsStatedIn(row);
    }
    std::size_t header = headerAmong(above, chosen);
    // A single heading is a title, unless it stands beside row names.
    if (header == npos && !above.empty() && !above.back().isComment()) {
        TableFrame numbered = frame;
        numbered.takeHeader(above.size() - 1);
        header = numbered.firstColumn > 0 ? above.size() - 1 : npos;
    }
    if (header != npos && knownHeadings(above[header], chosen) > 0) {
        frame.takeHeader(header);
    } else if (above.size() == frame.rows.size()) {
        frame.dropRowsAbove(chosen.empty() ? above.size() : 0);
    } else if (header != npos) {
        file.note(above[header].line, Io::tr("taken as a title or header, not as data."));
        frame.takeHeader(header);
    } else {
        frame.dropRowsAbove(above.size());
    }
}

void refuseMatrix(const TableFrame& frame, const LineReader& file)
{
    const auto isNumeric = [](const TableRow& row) {
        return row.cells.size() > 2 &&
               std::ranges::all_of(row.cells | std::views::drop(1), isDigits);
    };
    const auto below = std::span(frame.rows).subspan(1);
    if (std::ranges::count_if(frame.rows[0].cells, looksLikeId) > 1 && !below.empty() &&
        std::ranges::all_of(below, isNumeric)) {
        file.fail(frame.rows[0].line, Io::tr("this is a matrix with a column for each term. "
                                             "Reshape it to a row for each object and its term."));
    }
}

std::vector<ColumnChoice> columnsOfKnownProgram(const TableRow& row)
{
    // The second column is the sequence's MD5 digest.
    static const QRegularExpression interProScan(uR"(\A[^\t]+\t[0-9a-fA-F]{32}\t\d+\t)"_s);
    static const QRegularExpression amigo(
        uR"(\A(\S+:\S+\t(?:[^\t]*\t)+?)GO:\d+\t.*\bNCBITaxon:\d+\t[A-Z]{2,3}\t)"_s);
    const QString text = toQString(row.text);
    const qsizetype term =
        text.contains(interProScan) ? 14 : amigo.match(text).captured(1).count(u'\t') + 1;
    if (term == 1) {
        return {};
    }
    return {{ColumnRole::Object, u"1"_s}, {ColumnRole::Term, QString::number(term)}};
}

} // namespace

void TermTableFrame::completeIds(Cells& cells, TermFinder& finder) const
{
    for (const auto& [column, pattern] : bareIds) {
        const std::string_view prefix =
            pattern.substr(0, pattern.find_last_not_of("0123456789") + 1);
        const std::size_t width =
            pattern.substr(prefix.size()).starts_with('0') ? pattern.size() - prefix.size() : 0;
        const std::vector numbers = itemsOf(withoutPointZero(cellAt(cells, column)), ",;| ");
        if (!numbers.empty() && std::ranges::all_of(numbers, isDigits)) {
            std::string ids;
            for (const std::string_view number : numbers) {
                std::string id = std::string(prefix).append(number);
                // Some ontologies have ids with leading zeros, and others without.
                if (finder.termsIn(id).empty()) {
                    id.insert(prefix.size(), width - std::min(width, number.size()), '0');
                }
                ids.append(ids.empty() ? "" : ";").append(id);
            }
            cells[column] = std::move(ids);
        }
    }
}

TermTableFrame frameTermTable(LineReader& file, TermFinder& finder,
                              std::span<const ColumnChoice> chosen)
{
    const TableSample sample(file.head());
    const char delimiter = delimiterOf(sample, finder);
    TermTableFrame frame{{delimiter, sample.rows(delimiter)}};
    TableRow example;
    if (!frame.rows.empty()) {
        example = frame.rows[frame.rows.size() > 1 ? 1 : 0];
        frame.knownColumns = columnsOfKnownProgram(frame.rows.front());
        if (frame.knownColumns.empty()) {
            skipPreamble(frame, file, finder, chosen);
        }
    }
    std::erase_if(frame.rows,
                  [&](const TableRow& row) { return row.isComment() && !holdsTerm(row, finder); });
    for (std::size_t column = 0; column < frame.header.size(); ++column) {
        if (const std::string_view id = finder.idUnder(frame.header[column]); !id.empty()) {
            frame.bareIds[column] = id;
        }
    }
    for (TableRow& row : frame.rows) {
        frame.completeIds(row.cells, finder);
    }
    if (frame.rows.empty()) {
        file.fail(example.line,
                  Io::tr("this is not an ontology, an annotation format that Termfield "
                         "knows, or a table with a term on each row: “%1”.")
                      .arg(excerpt(example.text)));
    }
    refuseMatrix(frame, file);
    return frame;
}

} // namespace termfield
