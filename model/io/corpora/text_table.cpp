// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/text_table.h"

#include "model/core/strings.h"
#include "model/io/corpora/corpus_readers.h"
#include "model/io/tables/table_rows.h"

#include <QRegularExpression>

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
    for (const char* pattern : patterns) {
        const QRegularExpression wanted(
            QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)));
        const auto found = std::ranges::find_if(
            header, [&](const std::string& cell) { return nameKey(cell).contains(wanted); });
        if (found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

/// A TextTable is the start of a table, with what can be told of its columns.
struct TextTable {
    char delimiter = '\t';
    Cells header = {};
    std::size_t headerLine = 0;
    std::vector<TableRow> rows = {};

    std::size_t width() const
    {
        return header.empty() && !rows.empty() ? rows.back().cells.size() : header.size();
    }
    bool mostRows(const auto& test) const
    {
        return 10 * std::ranges::count_if(rows, test) >= 8 * std::ssize(rows) && !rows.empty();
    }
    bool isRegular() const
    {
        return mostRows([this](const TableRow& row) { return row.cells.size() == width(); });
    }
    bool holdsNumbers(std::size_t column) const
    {
        return mostRows([=](const TableRow& row) {
            return !cellAt(row.cells, column).empty() && hasOnlyNumerals(row.cells[column]);
        });
    }
    void takeHeader(std::size_t row)
    {
        header = rows[row].cells;
        headerLine = rows[row].line;
        rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row) + 1);
        alignWithRowNames(header, rows);
    }

    std::size_t textColumn() const
    {
        std::vector<std::size_t> words(std::max<std::size_t>(width(), 1));
        for (const TableRow& row : rows) {
            for (std::size_t column = 0; column < words.size(); ++column) {
                const std::string_view cell = cellAt(row.cells, column);
                words[column] += std::ranges::count_if(partsOf(cell, " "), [](auto word) {
                    return word.front() < '0' || word.front() > '9';
                });
            }
        }
        return columnWithHeading(header, textHeadings)
            .value_or(std::ranges::max_element(words) - words.begin());
    }

    bool hasNumbers() const
    {
        return std::ranges::any_of(std::views::iota(std::size_t{0}, width()),
                                   [this](std::size_t column) { return holdsNumbers(column); });
    }
    bool isHeaded(std::size_t column, std::span<const char* const> patterns) const
    {
        return column < header.size() && columnWithHeading({header[column]}, patterns);
    }

    /// The column of text, with the other parts of a document if it is one of them.
    std::vector<std::size_t> textColumns() const
    {
        const std::size_t text = textColumn();
        const bool isProse = isHeaded(text, proseHeadings);
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < std::max(width(), text + 1); ++column) {
            if (column == text || (isProse && isHeaded(column, proseHeadings))) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    /// Unless a heading names the count, it is the only number beside a text. That must not be a
    /// year, rise as ids do, or be something else by its heading.
    std::optional<std::size_t> countColumn(std::size_t text) const
    {
        const auto headed = columnWithHeading(header, countHeadings);
        if (headed || width() != 2 || !holdsNumbers(1 - text) ||
            isHeaded(1 - text, otherNumberHeadings)) {
            return headed;
        }
        const auto number = [=](const TableRow& row) {
            return parseDigits(cellAt(row.cells, 1 - text));
        };
        const bool numbersRows =
            text == 1 && rows.size() > 1 &&
            std::ranges::adjacent_find(rows, std::greater_equal(), number) == rows.end();
        const bool holdsYears = std::ranges::all_of(rows, [&](const TableRow& row) {
            return number(row) >= 1900U && number(row) <= 2100U;
        });
        // Under an unknown heading, a zero or a fraction shows a class or a measurement.
        const bool isDoubtful =
            !header.empty() && std::ranges::any_of(rows, [=](const TableRow& row) {
                return parseCount(std::string(cellAt(row.cells, 1 - text))).value_or(0) == 0;
            });
        return numbersRows || holdsYears || isDoubtful ? std::nullopt : std::optional(1 - text);
    }

    QString columnName(std::size_t column) const
    {
        return cellAt(header, column).empty() ? QString::number(column + 1)
                                              : u"“%1”"_s.arg(excerpt(header[column]));
    }
};

std::optional<TextTable> tableBelowHeader(const TextTable& whole, const QString& textHeading)
{
    constexpr std::size_t titleRows = 12;
    for (std::size_t row = 0; row < std::min(whole.rows.size(), titleRows); ++row) {
        const Cells& cells = whole.rows[row].cells;
        const bool hasNumber = std::ranges::any_of(cells, isDigits);
        const bool isHeader =
            columnWithHeading(cells, textHeadings) ||
            (!textHeading.isEmpty() &&
             std::ranges::count(cells, nameKey(textHeading.toStdString()), nameKey) > 0);
        if (cells.size() > 1 && isHeader && !hasNumber) {
            TextTable table = whole;
            table.takeHeader(row);
            const auto fits = [&](const TableRow& one) { return one.cells.size() > 1; };
            if (table.rows.empty() || (table.mostRows(fits) && row == 0) || table.isRegular()) {
                return table;
            }
        }
    }
    return std::nullopt;
}

TextTable textTableOf(const LineReader& file, const QString& textHeading = {})
{
    const TableSample sample(file.head());
    std::vector<TextTable> readings;
    for (const char delimiter : {'\t', ',', ';'}) {
        readings.push_back({.delimiter = delimiter, .rows = sample.rows(delimiter)});
        if (auto table = tableBelowHeader(readings.back(), textHeading)) {
            return std::move(*table);
        }
    }
    const auto divided = std::ranges::find_if(
        readings, [](const TextTable& one) { return one.width() > 1 && one.isRegular(); });
    TextTable table = divided == readings.end() ? readings.front() : *divided;
    const Cells first = table.rows.empty() ? Cells() : table.rows.front().cells;
    bool hasHeader = first.size() == 1 && columnWithHeading(first, textHeadings);
    // Headings that are not known still stand above numbers.
    for (std::size_t column = 0; column < first.size() && table.rows.size() > 1; ++column) {
        const TextTable below{.rows = {table.rows.begin() + 1, table.rows.end()}};
        hasHeader |= first.size() == table.width() && !hasOnlyNumerals(first[column]) &&
                     below.holdsNumbers(column);
    }
    if (hasHeader) {
        table.takeHeader(0);
    }
    return table;
}

auto chosenColumn(const LineReader& file, const TextTable& table, const QString& choice)
{
    const auto named = std::ranges::find(table.header, nameKey(choice.toStdString()), nameKey);
    const std::size_t column = named == table.header.end()
                                   ? choice.toULongLong() - 1
                                   : static_cast<std::size_t>(named - table.header.begin());
    if (column >= table.width()) {
        QStringList names;
        for (std::size_t other = 0; other < std::min<std::size_t>(table.width(), 30); ++other) {
            names << table.columnName(other);
        }
        file.fail(
            table.headerLine,
            Io::tr("there is no column “%1”. The columns are %2.").arg(choice, names.join(u", ")));
    }
    return column;
}

auto countInCell(const LineReader& file, std::string cell, char delimiter)
{
    // Where commas part the cells, none is a decimal sign.
    if (delimiter == ',' && cell.size() > 4 && cell.find(',') == cell.size() - 4) {
        std::erase(cell, ',');
    }
    const auto count = parseCount(cell);
    if (!count) {
        file.fail(Io::tr("the count “%1” is not a whole number from 0 up. Write it like 1234, or "
                         "choose another count column.")
                      .arg(excerpt(cell)));
    }
    return *count;
}

/// A blank line ends a sentence, as in running text.
void addRowText(CorpusBuilder& corpus, std::string_view text)
{
    for (std::size_t end = text.find("\n\n"); end != npos; end = text.find("\n\n")) {
        corpus.addParagraph(text.substr(0, end));
        text.remove_prefix(end + 2);
    }
    corpus.addText(text);
}

/// CountedRows holds the rows until all are read, so that counts past the limit are refused at
/// once.
class CountedRows
{
public:
    void add(const LineReader& file, std::string_view text, std::size_t count)
    {
        constexpr std::size_t mostRows = 20'000'000;
        constexpr std::size_t mostBytes = 1'000'000'000;
        const QString key = text.size() < 12 ? nameKey(text) : QString();
        if (count == m_sum && m_rows.size() > 1 && (key == u"total" || key == u"grand total")) {
            m_totalLine = file.lineNumber();
            return;
        }
        m_sum += count;
        m_bytes += count * text.size();
        if (m_sum > mostRows || m_bytes > mostBytes) {
            file.fail(Io::tr("the counts add up to more than %L1 rows or 1 GB of text, the most "
                             "that Termfield takes. Divide them all by one number and round up to "
                             "whole numbers, or give the count column as “none”.")
                          .arg(mostRows));
        }
        m_rows.emplace_back(text, file.lineNumber(), count);
    }

    void moveInto(CorpusBuilder& corpus, LineReader& file)
    {
        if (m_totalLine > 0) {
            file.note(m_totalLine, Io::tr("the sum of the rows above it, so skipped."));
        }
        for (const auto& [text, line, count] : std::exchange(m_rows, {})) {
            for (std::size_t repeat = 0; repeat < count; ++repeat) {
                file.progress().throwIfCancelled(repeat);
                corpus.beginDocument(repeat == 0 ? documentName(file, std::to_string(line)) : "");
                addRowText(corpus, text);
            }
        }
    }

private:
    std::vector<std::tuple<std::string, std::size_t, std::size_t>> m_rows;
    std::size_t m_sum = 0;
    std::size_t m_bytes = 0;
    std::size_t m_totalLine = 0;
};

/// The columns of the text, and that of the counts. Notes them if there was a choice.
std::pair<std::vector<std::size_t>, std::optional<std::size_t>>
settleTextColumns(LineReader& file, const TextTable& table, const TextColumns& chosen)
{
    const std::vector<std::size_t> text = chosen.text.isEmpty()
                                              ? table.textColumns()
                                              : std::vector{chosenColumn(file, table, chosen.text)};
    std::optional<std::size_t> count;
    if (chosen.count != u"none") {
        count = chosen.count.isEmpty() ? table.countColumn(text.front())
                                       : chosenColumn(file, table, chosen.count);
    }
    const bool isPlain = table.width() == text.size() + (count ? 1 : 0) &&
                         table.isHeaded(text.back(), textHeadings) &&
                         (!count || table.isHeaded(*count, countHeadings));
    if (!isPlain && (chosen.text.isEmpty() || chosen.count.isEmpty())) {
        QStringList names;
        for (const std::size_t column : text) {
            names << table.columnName(column);
        }
        file.note(0, count
                         ? Io::tr("the text is read from column %1, and its count from column %2.")
                               .arg(names.join(u" + "), table.columnName(*count))
                         : Io::tr("the text is read from column %1, and each row counts once.")
                               .arg(names.join(u" + ")));
    }
    return {text, count};
}

/// A blank line parts the cells, so that each ends its sentence.
std::string textOfRow(const TableRow& row, std::span<const std::size_t> columns)
{
    std::string text;
    for (const std::size_t column : columns) {
        if (const std::string_view cell = cellAt(row.cells, column); !cell.empty()) {
            text.append(text.empty() ? "" : "\n\n").append(cell);
        }
    }
    return text;
}

} // namespace

bool isNamedAsWorkbook(const QString& path)
{
    static const QRegularExpression suffix(uR"((?i)\.(xls[xm]|ods)$)"_s);
    return path.contains(suffix);
}

bool isTextTable(const LineReader& file, const TextColumns& chosen)
{
    static const QRegularExpression suffix(uR"((?i)\.[ct]sv(\.\w+)?$)"_s);
    const TextTable table = textTableOf(file, chosen.text);
    const bool isChosen =
        !chosen.text.isEmpty() || (!chosen.count.isEmpty() && chosen.count != u"none");
    const bool isDivided = table.width() > 1 && table.isRegular();
    // Without a header or numbers, a comma may as well be part of the text.
    if (file.name().contains(suffix) || isNamedAsWorkbook(file.name())) {
        return isChosen || !table.header.empty() || (isDivided && table.hasNumbers());
    }
    if (isChosen &&
        (!table.header.empty() || (isDivided && (table.delimiter == '\t' || table.hasNumbers())))) {
        return true;
    }
    return isDivided && (columnWithHeading(table.header, textHeadings) ||
                         (table.delimiter == '\t' && table.countColumn(table.textColumn())));
}

bool hasCountedRows(const LineReader& file)
{
    const TextTable table = textTableOf(file);
    return isTextTable(file) && table.countColumn(table.textColumn());
}

bool isQueryLog(const LineReader& file)
{
    const TextTable table = textTableOf(file);
    // Sequence searches have a column "query" too, with ids in it.
    const auto text = columnWithHeading(table.header, std::span(textHeadings).first(1));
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

void readTextTable(CorpusReading& reading)
{
    LineReader& file = reading.file;
    const TextTable table = textTableOf(file, reading.columns.text);
    const auto [columns, count] = settleTextColumns(file, table, reading.columns);
    CountedRows counted;
    const TableFrame frame{table.delimiter};
    TableRows rows(file, frame);
    // A query may well start with #.
    for (TableRow row; rows.nextOrComment(row);) {
        if (row.line < table.headerLine && !row.isComment()) {
            file.note(Io::tr("a title above the header, so skipped."));
        }
        const bool isRemark = row.text.starts_with("# ") && row.cells.size() < table.width();
        // In a single column, the heading's word may come again as a query.
        const bool repeatsHeader = table.width() > 1 && row.cells == table.header;
        if (row.line <= table.headerLine || repeatsHeader || isRemark) {
            continue;
        }
        const auto beyond = row.cells | std::views::drop(table.width());
        if (!std::ranges::all_of(beyond, &std::string::empty)) {
            file.fail(Io::tr("this row has more cells than the others. Put a text with a "
                             "separator in quotes."));
        }
        if (const std::string text = textOfRow(row, columns); text.empty()) {
            file.note(Io::tr("a row without text, so skipped."));
        } else if (count) {
            counted.add(file, text,
                        countInCell(file, std::string(cellAt(row.cells, *count)), table.delimiter));
        } else {
            reading.corpus.beginDocument(documentName(file, std::to_string(row.line)));
            addRowText(reading.corpus, text);
        }
    }
    counted.moveInto(reading.corpus, file);
}

} // namespace termfield
