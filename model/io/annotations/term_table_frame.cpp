// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/annotations/term_table_layout.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

namespace termfield {
namespace {

/// A row's score: 2 for terms beside something else, 1 for terms alone, and 0 where a cell mixes
/// the two, as it does under the wrong delimiter.
std::size_t rowScore(const TableRow& row, TermFinder& finder)
{
    bool hasTerms = false;
    bool hasOther = false;
    for (const std::string& cell :
         std::span(row.cells).first(std::min<std::size_t>(row.cells.size(), 100))) {
        const TermCell& found = finder.find(cell);
        if (found.ids > 0 && found.foreign > 0) {
            return 0;
        }
        hasTerms |= found.ids + found.names > 0;
        hasOther |= !cell.empty() && found.holdsNoTerm();
    }
    return hasTerms && filledCount(row.cells) > 1 ? 1 + static_cast<std::size_t>(hasOther) : 0;
}

std::optional<char> delimiterByTerms(const TableSample& sample, TermFinder& finder)
{
    std::optional<char> best;
    std::size_t bestScore = 0;
    for (const char delimiter : tableDelimiters) {
        const std::vector<TableRow> rows = sample.rows(delimiter);
        std::size_t score = 0;
        std::size_t fitting = 0;
        for (const TableRow& row : rows) {
            const std::size_t own = rowScore(row, finder);
            score += own;
            fitting += own > 0 ? 1 : 0;
        }
        // Prose has the odd word that looks like an id, or is a term's name.
        const bool isEnough =
            fitting > (finder.hasOntology() && delimiter != ' ' ? 0 : rows.size() / 5);
        if (isEnough && score > 2 * bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

std::size_t knownHeadings(const TableRow& row, std::span<const ColumnChoice> chosen)
{
    if (filledCount(row.cells) < 2 || std::ranges::any_of(row.cells, looksLikeId)) {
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

/// The first row of data. Among ids a name does not count, since "gene" can be a heading too.
std::size_t firstRowWithTerm(std::span<const TableRow> rows, TermFinder& finder,
                             std::span<const ColumnChoice> chosen)
{
    const auto has = [&](const TableRow& row, std::size_t TermCell::* kind) {
        return std::ranges::any_of(
            row.cells, [&](const std::string& cell) { return finder.find(cell).*kind > 0; });
    };
    const bool usesIds =
        2 * std::ranges::count_if(rows,
                                  [&](const TableRow& row) { return has(row, &TermCell::ids); }) >=
        std::ssize(rows);
    const auto first = std::ranges::find_if(rows, [&](const TableRow& row) {
        if (filledCount(row.cells) < 2 || knownHeadings(row, chosen) >= (usesIds ? 1 : 2)) {
            return false;
        }
        // A title may well cite a web page.
        const auto isId = [&](const std::string& cell) {
            return looksLikeId(cell) &&
                   (cell.find("://") == npos || !finder.find(cell).holdsNoTerm());
        };
        return has(row, &TermCell::ids) ||
               (!row.isComment() &&
                (has(row, &TermCell::names) || std::ranges::any_of(row.cells, isId)));
    });
    return first - rows.begin();
}

std::optional<std::uint32_t> objectsStatedIn(const TableRow& row)
{
    static const QRegularExpression statement(
        uR"(^["#!\s]*(objects|\|O\|)\s*[:=]\s*(\d+)[",;\s]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto number = parseCount(statement.match(toQString(row.text)).captured(2).toStdString());
    return number == 0U ? std::nullopt : number;
}

/// Returns whether any row has a term or something like one.
bool chooseDelimiter(const TableSample& sample, TermFinder& finder, TermTableFrame& frame)
{
    auto delimiter = delimiterByTerms(sample, finder);
    if (!delimiter) {
        // Ids that the ontology lacks still show the layout, so that the error can name them.
        TermFinder shapes(nullptr);
        delimiter = delimiterByTerms(sample, shapes);
        frame.knowsTerms = false;
    }
    frame.delimiter = delimiter ? *delimiter : sample.likelyDelimiter();
    return delimiter.has_value();
}

struct Header {
    const TableRow* row = nullptr;
    std::size_t knownHeadings = 0;
};

/// The row with most known headings, or else the last that could be a header.
Header headerAmong(std::span<const TableRow> rows, std::span<const ColumnChoice> chosen)
{
    Header header;
    for (const TableRow& row : rows) {
        const std::size_t known = knownHeadings(row, chosen);
        // Titles of groups of columns stand above the headings, and are fewer.
        const bool isFuller =
            known > 0 && header.row && filledCount(row.cells) > filledCount(header.row->cells);
        if (filledCount(row.cells) > 1 && (known >= header.knownHeadings || isFuller) &&
            !objectsStatedIn(row) && (known > 0 || !row.isComment())) {
            header = {&row, known};
        }
    }
    return header;
}

void readPreamble(std::span<const TableRow> rows, const Header& header, LineReader& file,
                  TermTableFrame& frame)
{
    for (const TableRow& row : rows) {
        if (const auto objects = objectsStatedIn(row)) {
            frame.statedObjects = objects;
        } else if (!row.isComment() && (&row != header.row || header.knownHeadings == 0)) {
            file.note(row.line, Io::tr("taken as a title or header, not as data."));
        }
    }
    frame.header = header.row ? header.row->cells : Cells();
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

std::vector<std::pair<std::size_t, std::string_view>>
bareIdsAmong(const Cells& header, std::span<const TableRow> rows, TermFinder& finder)
{
    std::vector<std::pair<std::size_t, std::string_view>> columns;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::string_view id = finder.idUnder(header[column]);
        if (!id.empty() && std::ranges::any_of(rows, [&](const TableRow& row) {
                return isDigits(cellAt(row.cells, column).substr(0, 1));
            })) {
            columns.emplace_back(column, id);
        }
    }
    return columns;
}

/// Sets the header, and returns the place of the first row of data.
std::size_t findData(std::span<const TableRow> rows, bool hasTerms, LineReader& file,
                     TermFinder& finder, std::span<const ColumnChoice> chosen,
                     TermTableFrame& frame)
{
    TermFinder shapes(nullptr);
    std::size_t first =
        hasTerms ? firstRowWithTerm(rows, frame.knowsTerms ? finder : shapes, chosen) : rows.size();
    Header header = headerAmong(rows.first(first), chosen);
    const auto hasBareIds = [&] { return !bareIdsAmong(header.row->cells, rows, finder).empty(); };
    if (header.knownHeadings > 0 &&
        (hasTerms || (header.knownHeadings > 1 && frame.delimiter != ' ') || hasBareIds())) {
        first = header.row - rows.data() + 1;
    } else if (!hasTerms && !chosen.empty()) {
        first = 0;
        header = {};
    }
    readPreamble(rows.first(first), header, file, frame);
    return first;
}

} // namespace

void TermTableFrame::completeIds(Cells& cells, TermFinder& finder) const
{
    for (const auto& [column, pattern] : bareIds) {
        const std::string_view prefix =
            pattern.substr(0, pattern.find_last_not_of("0123456789") + 1);
        const std::size_t width =
            pattern.substr(prefix.size()).starts_with('0') ? pattern.size() - prefix.size() : 0;
        const std::vector numbers = partsOf(cellAt(cells, column), ",;| ");
        if (!numbers.empty() && std::ranges::all_of(numbers, isDigits)) {
            std::string ids;
            for (const std::string_view number : numbers) {
                std::string id = std::string(prefix).append(number);
                // Some ontologies have ids with leading zeros, and others without.
                if (finder.firstTermIn(id) == noTerm) {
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
    TermTableFrame frame;
    const bool hasTerms = chooseDelimiter(sample, finder, frame);
    if (const std::vector tabbed = sample.rows('\t'); !tabbed.empty()) {
        frame.knownColumns = columnsOfKnownProgram(tabbed.front());
    }
    frame.delimiter = frame.knownColumns.empty() ? frame.delimiter : '\t';
    std::vector<TableRow> rows = sample.rows(frame.delimiter);
    for (TableRow& row : rows) {
        std::ranges::replace_if(
            row.cells, [&](const std::string& cell) { return finder.isNothing(cell); },
            std::string());
    }
    const std::size_t first =
        frame.knownColumns.empty() ? findData(rows, hasTerms, file, finder, chosen, frame) : 0;
    frame.firstDataLine = first == 0 ? 0 : rows[first - 1].line + 1;
    std::copy_if(
        rows.begin() + first, rows.end(), std::back_inserter(frame.rows), [&](const TableRow& row) {
            return row.cells != frame.header && (!row.isComment() || rowScore(row, finder) > 0);
        });
    alignWithRowNames(frame.header, frame.rows);
    frame.bareIds = bareIdsAmong(frame.header, frame.rows, finder);
    frame.knowsTerms |= !frame.bareIds.empty() || !frame.knownColumns.empty();
    for (TableRow& row : frame.rows) {
        frame.completeIds(row.cells, finder);
    }
    if (frame.rows.empty()) {
        const TableRow example = rows.empty() ? TableRow() : rows[rows.size() > 1 ? 1 : 0];
        file.fail(example.line,
                  Io::tr("this is not an ontology, an annotation format that Termfield "
                         "knows, or a table with a term on each row: “%1”.")
                      .arg(excerpt(example.text)));
    }
    return frame;
}

} // namespace termfield
