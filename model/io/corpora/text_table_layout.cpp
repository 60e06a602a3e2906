// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/text_table_layout.h"

#include "model/core/strings.h"
#include "model/io/tables/headings.h"

#include <QRegularExpression>

#include <ranges>

namespace termfield {
namespace {

// The headings of each kind, the surest first. Capitals do not count, and "_" is a space.
constexpr std::array textHeadings{
    "((top|search|user|raw) ?)?quer(y|ies)( ?(text|string))?|search ?(terms?|phrases?|keywords?)|"
    "such(begriffe?|anfragen?)|consultas?|(full ?)?text|texto|sentences?",
    "body|content|abstract|message|question|utterance|review|description",
    "keywords?|phrases?|terms?|words?|search|q|title"};
constexpr std::array countHeadings{
    "((query|search|event|total) ?)?count|count ?\\(.*\\)|cnt|freq(uency)?|n|times|occurrences|"
    "anzahl|häufigkeit|recuento|frecuencia",
    "((total|unique|total unique|number of|num) ?)?searches|(search ?)?volume|total|impressions",
    ".* searches|hits|clicks|(page ?)?views|visits|requests"};
/// The parts of one document, which are read together.
constexpr std::array proseHeadings{
    "title|headline|subject|summary|abstract|(full ?)?text|body|content|message|question|answer|"
    "review|description"};
/// Numbers that do not say how often a text occurs.
constexpr std::array otherNumberHeadings{
    ".*id|(.* )?(nr|no|number|index|row|line|page|year|month|week|day|date|time|timestamp|rank|"
    "position|score|rating|stars|label|class|category|sentiment|price|length|words?|tokens?|user|"
    "session|jahr|año)\\.?( .*)?"};

std::optional<std::size_t> columnWithHeading(const Cells& header,
                                             std::span<const char* const> patterns)
{
    std::optional<std::size_t> column;
    for (const char* pattern : patterns) {
        column = column ? column : columnHeaded(header, pattern);
    }
    return column;
}

bool hasHeading(const TableFrame& table, std::size_t column, std::span<const char* const> patterns)
{
    return column < table.header.size() && columnWithHeading({table.header[column]}, patterns);
}

bool mostRows(std::span<const TableRow> rows, const auto& test)
{
    return 10 * std::ranges::count_if(rows, test, &TableRow::cells) >= 8 * std::ssize(rows) &&
           !rows.empty();
}

bool holdsNumbers(std::span<const TableRow> rows, std::size_t column)
{
    return mostRows(rows, [=](const Cells& cells) {
        return !cellAt(cells, column).empty() && hasOnlyNumerals(cells[column]);
    });
}

/// Without a header, the last row shows it, since the first may be a title.
std::size_t usualWidthOf(const TableFrame& table)
{
    return (table.header.empty() && !table.rows.empty() ? table.rows.back().cells : table.header)
        .size();
}

bool hasRegularColumns(const TableFrame& table)
{
    const std::size_t width = usualWidthOf(table);
    return width > 1 &&
           mostRows(table.rows, [=](const Cells& cells) { return cells.size() == width; });
}

/// The column of text, with the other parts of a document if it is one of them.
std::vector<std::size_t> textColumnsOf(const TableFrame& table)
{
    const std::size_t width = std::max<std::size_t>(usualWidthOf(table), 1);
    std::vector<std::size_t> words(width);
    for (const TableRow& row : table.rows) {
        for (std::size_t column = 0; column < width; ++column) {
            words[column] += std::ranges::count_if(
                partsOf(cellAt(row.cells, column), " "),
                [](std::string_view word) { return !isDigits(word.substr(0, 1)); });
        }
    }
    const std::size_t text = columnWithHeading(table.header, textHeadings)
                                 .value_or(std::ranges::max_element(words) - words.begin());
    if (!hasHeading(table, text, proseHeadings)) {
        return {text};
    }
    std::vector<std::size_t> parts;
    std::ranges::copy_if(std::views::iota(std::size_t{0}, width), std::back_inserter(parts),
                         [&](std::size_t one) { return hasHeading(table, one, proseHeadings); });
    return parts;
}

/// Unless a heading names the count, it is the only number beside a text. That must not be a
/// year, rise as ids do, or be something else by its heading.
std::optional<std::size_t> countColumnOf(const TableFrame& table, std::size_t text)
{
    const std::span rows(table.rows);
    const auto headed = columnWithHeading(table.header, countHeadings);
    if (headed || usualWidthOf(table) != 2 || !holdsNumbers(rows, 1 - text) ||
        hasHeading(table, 1 - text, otherNumberHeadings)) {
        return headed;
    }
    const auto number = [=](const TableRow& row) {
        return parseDigits(cellAt(row.cells, 1 - text));
    };
    const bool numbersRows =
        text == 1 && rows.size() > 1 &&
        std::ranges::adjacent_find(rows, std::greater_equal(), number) == rows.end();
    const bool holdsYears = std::ranges::all_of(
        rows, [&](const TableRow& row) { return number(row) >= 1900U && number(row) <= 2100U; });
    // Under an unknown heading, a zero or a fraction shows a class or a measurement.
    const bool isDoubtful =
        !table.header.empty() && std::ranges::any_of(rows, [=](const TableRow& row) {
            return parseCount(cellAt(row.cells, 1 - text)).value_or(0) == 0;
        });
    return numbersRows || holdsYears || isDoubtful ? std::nullopt : std::optional(1 - text);
}

bool startsWithTextHeader(std::span<const TableRow> rows, const QString& chosen)
{
    const Cells& header = rows.front().cells;
    // Further down, only the width of the rows below shows a header. R gives them a cell more.
    const auto fits = [&](const Cells& cells) {
        return rows.front().line == 1 ? cells.size() > 1 : cells.size() - header.size() <= 1;
    };
    return header.size() > 1 && std::ranges::none_of(header, isDigits) &&
           (rows.size() == 1 || mostRows(rows.subspan(1), fits)) &&
           (columnWithHeading(header, textHeadings) ||
            (!chosen.isEmpty() &&
             std::ranges::count(header, nameKey(chosen.toStdString()), nameKey) > 0));
}

TableFrame frameTextTable(const LineReader& file, const QString& chosen = {})
{
    constexpr std::string_view delimiters = "\t,;";
    const TableSample sample(file.head());
    if (auto headed = sample.frameBelow(delimiters, [&](std::span<const TableRow> rows, char) {
            return startsWithTextHeader(rows, chosen);
        })) {
        return std::move(*headed);
    }
    const auto* dividing = std::ranges::find_if(
        delimiters, [&](char one) { return hasRegularColumns({one, sample.rows(one)}); });
    const char delimiter = dividing == delimiters.end() ? '\t' : *dividing;
    TableFrame table{delimiter, sample.rows(delimiter)};
    const Cells first = table.rows.empty() ? Cells() : table.rows.front().cells;
    bool hasHeader = first.size() == 1 && columnWithHeading(first, textHeadings);
    // Headings that are not known still stand above numbers.
    for (std::size_t column = 0; column < first.size(); ++column) {
        hasHeader |= first.size() == usualWidthOf(table) && !hasOnlyNumerals(first[column]) &&
                     holdsNumbers(std::span(table.rows).subspan(1), column);
    }
    if (hasHeader) {
        table.takeHeader(0);
    }
    return table;
}

} // namespace

TextTableLayout detectTextTable(LineReader& file, const TextColumns& chosen)
{
    TextTableLayout table{frameTextTable(file, chosen.text)};
    table.usualWidth = usualWidthOf(table);
    const auto find = [&](const QString& choice) {
        return findColumn(choice, table.header, table.usualWidth, file);
    };
    table.text = chosen.text.isEmpty() ? textColumnsOf(table) : std::vector{find(chosen.text)};
    if (chosen.count != u"none") {
        table.count =
            chosen.count.isEmpty() ? countColumnOf(table, table.text.front()) : find(chosen.count);
    }
    const bool isPlain = table.usualWidth == table.text.size() + (table.count ? 1 : 0) &&
                         hasHeading(table, table.text.back(), textHeadings) &&
                         (!table.count || hasHeading(table, *table.count, countHeadings));
    if (!isPlain && (chosen.text.isEmpty() || chosen.count.isEmpty())) {
        const QString text = columnNames(table.header, table.text);
        file.note(
            0,
            table.count
                ? Io::tr("the text is read from column %1, and its count from column %2.")
                      .arg(text, columnNames(table.header, std::array{*table.count}))
                : Io::tr("the text is read from column %1, and each row counts once.").arg(text));
    }
    return table;
}

bool isNamedAsWorkbook(const QString& path)
{
    static const QRegularExpression suffix(uR"((?i)\.(xls[xm]|ods)$)"_s);
    return path.contains(suffix);
}

bool isNamedAsTable(const QString& path)
{
    static const QRegularExpression suffix(uR"((?i)\.[ct]sv(\.\w+)?$)"_s);
    return path.contains(suffix) || isNamedAsWorkbook(path);
}

bool isTextTable(const LineReader& file, const TextColumns& chosen)
{
    const TableFrame table = frameTextTable(file, chosen.text);
    const bool isChosen =
        !chosen.text.isEmpty() || (!chosen.count.isEmpty() && chosen.count != u"none");
    const bool isDivided = hasRegularColumns(table);
    const bool hasTabs = isDivided && table.delimiter == '\t';
    // Without a header or numbers, a comma may as well be part of the text.
    const bool hasSigns =
        !table.header.empty() ||
        (isDivided &&
         std::ranges::any_of(std::views::iota(std::size_t{0}, usualWidthOf(table)),
                             [&](std::size_t column) { return holdsNumbers(table.rows, column); }));
    if (isNamedAsTable(file.name())) {
        return isChosen || hasSigns;
    }
    return (isChosen && (hasSigns || hasTabs)) ||
           (isDivided && columnWithHeading(table.header, textHeadings)) ||
           (hasTabs && countColumnOf(table, textColumnsOf(table).front()));
}

bool hasCountedRows(const LineReader& file)
{
    const TableFrame table = frameTextTable(file);
    return isTextTable(file) && countColumnOf(table, textColumnsOf(table).front());
}

bool isQueryLog(const LineReader& file)
{
    const TableFrame table = frameTextTable(file);
    // Sequence searches have a column "query" too, with ids in it.
    const auto text = columnHeaded(table.header, textHeadings.front());
    return text && isTextTable(file) &&
           std::ranges::any_of(
               table.rows,
               [&](const TableRow& row) { return cellAt(row.cells, *text).find(' ') != npos; }) &&
           std::ranges::none_of(table.rows, [](const TableRow& row) {
               return std::ranges::any_of(row.cells, [](std::string_view cell) {
                   return !cell.starts_with("http") && looksLikeId(cell);
               });
           });
}

} // namespace termfield
