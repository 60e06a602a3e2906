// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/pair_table.h"

#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/head_lines.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/table_rows.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/support/ascii.h"
#include "model/thesaurus/part_of_speech.h"

#include <QRegularExpression>

namespace termfield {
namespace {

constexpr const char* partOfSpeechHeading = "pos|part[-_ ]?of[-_ ]?speech|word[-_ ]?class";
constexpr std::array delimiters{'\t', ',', ';'};

/// Without the empty cells at the end, which spreadsheets add. None if a quote is left open.
Cells cellsOf(std::string_view line, char delimiter)
{
    Cells cells;
    if (splitCells(line, delimiter, cells) == Quotes::Open) {
        return {};
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

std::optional<std::size_t> columnHeaded(const Cells& cells, const char* pattern)
{
    const QRegularExpression heading(QRegularExpression::anchoredPattern(QLatin1String(pattern)),
                                     QRegularExpression::CaseInsensitiveOption);
    const auto found = std::ranges::find_if(
        cells, [&](const std::string& cell) { return toQString(cell).contains(heading); });
    return found == cells.end() ? std::nullopt : std::optional(found - cells.begin());
}

std::optional<PairTableLayout> layoutOfHeader(const Cells& cells)
{
    auto headword = columnHeaded(cells, "head[-_ ]?words?|words?|terms?|lemma|entry|head");
    auto synonym = columnHeaded(cells, "(synonyms?|syn)[-_ ]?1?");
    if (cells.size() == 2 && !synonym && columnHeaded(cells, "head[-_ ]?words?")) {
        // Whatever the other column is called, unless it is the part of speech.
        synonym = columnHeaded(cells, partOfSpeechHeading) ? cells.size() : 1 - *headword;
    }
    if (!headword || !synonym) {
        headword = columnHeaded(cells, "(word|term)[-_ ]?(1|a)|source|from|query");
        synonym = columnHeaded(cells, "(word|term)[-_ ]?(2|b)|target|to|expansions?");
    }
    if (!headword || !synonym) {
        return std::nullopt;
    }
    PairTableLayout layout;
    layout.hasHeader = true;
    layout.headword = *headword;
    layout.synonym = *synonym;
    layout.hasLists = columnHeaded(cells, "synonyms|expansions") == synonym;
    for (std::size_t column = *synonym + 1; column < cells.size(); ++column) {
        if (columnHeaded({cells[column]}, "(synonym|syn)[-_ ]?\\d+")) {
            layout.furtherSynonyms.push_back(column);
        }
    }
    layout.partOfSpeech = columnHeaded(cells, partOfSpeechHeading);
    layout.f = columnHeaded(cells, "f|f_?i|frequency");
    layout.p = columnHeaded(cells, "p|p_?ij|probability");
    return layout;
}

std::optional<PairTableLayout> layoutOfRows(const HeadLines& head, char delimiter)
{
    std::size_t rows = 0;
    std::size_t plain = 0;
    std::size_t tagged = 0;
    std::size_t scored = 0;
    std::size_t unscored = 0;
    for (const QString& line : head.lines()) {
        const Cells cells = cellsOf(line.toStdString(), delimiter);
        rows += cells.empty() ? 0 : 1;
        plain += cells.size() == 2 ? 1 : 0;
        unscored += cells.size() == 2 && line.endsWith(QLatin1Char(delimiter)) ? 1 : 0;
        tagged += cells.size() == 3 && partOfSpeechNamed(cells[2]) != PartOfSpeech::Unknown ? 1 : 0;
        scored += cells.size() == 3 && hasOnlyNumerals(cells[2]) ? 1 : 0;
    }
    // Rows of one cell may be titles. Longer ones show that the lines are lists.
    const auto isLonger = [&](const QString& line) {
        return cellsOf(line.toStdString(), delimiter).size() > 2;
    };
    const auto longer = static_cast<std::size_t>(std::ranges::count_if(head.lines(), isLonger));
    // A number on every row is a score, and no synonym. A row may leave that cell empty.
    const std::size_t three = scored > tagged && 2 * (scored + unscored) > rows ? scored : tagged;
    if (2 * (plain + three) <= rows || 20 * (longer - three) > rows) {
        return std::nullopt;
    }
    PairTableLayout layout;
    layout.delimiter = delimiter;
    layout.columns = three > 0 ? 3 : 2;
    layout.partOfSpeech = tagged > 0 ? std::optional(2) : std::nullopt;
    return layout;
}

/// Undoes guardedCell(), so that Termfield's own tables read back as they were written.
void unguard(std::string& cell)
{
    if (cell.starts_with('\'') && guardedCell(toQString(cell).mid(1)) == toQString(cell)) {
        cell.erase(0, 1);
    }
}

PartOfSpeech partOfSpeechIn(const std::string& cell, LineReader& file)
{
    const PartOfSpeech named = partOfSpeechNamed(cell);
    const PartOfSpeech part = named == PartOfSpeech::Unknown ? partOfSpeechTagged(cell) : named;
    if (part == PartOfSpeech::Unknown && !cell.empty()) {
        file.note(
            Io::tr("not a noun, verb, adjective or adverb, so kept without a part of speech."));
    }
    return part;
}

} // namespace

std::optional<PairTableLayout> pairTableLayout(std::string_view head)
{
    constexpr std::size_t titleLines = 12;
    std::string_view rest = head;
    for (std::size_t number = 1; number <= titleLines && !rest.empty(); ++number) {
        const std::string_view line = takeUntil(rest, '\n');
        for (const char delimiter : delimiters) {
            Cells cells = cellsOf(line.substr(line.starts_with('#') ? 1 : 0), delimiter);
            // A long list of words can hold "word" and "synonym" by chance.
            if (auto layout = cells.size() <= 12 ? layoutOfHeader(cells) : std::nullopt) {
                alignWithRowNames(cells, TableSample(rest).rows(delimiter));
                layout = layoutOfHeader(cells);
                layout->columns =
                    std::max({cells.size(), layout->headword + 1, layout->synonym + 1});
                layout->delimiter = delimiter;
                layout->firstLine = number;
                return layout;
            }
        }
    }
    HeadLines lines(head);
    lines.dropComments();
    for (const char delimiter : delimiters) {
        if (const auto layout = layoutOfRows(lines, delimiter)) {
            return layout;
        }
    }
    return std::nullopt;
}

void forEachPairRow(LineReader& file, const PairTableLayout& layout,
                    const std::function<void(std::span<const std::string>, PartOfSpeech)>& visit)
{
    std::size_t width =
        1 + std::max({layout.columns - 1, layout.headword, layout.synonym, layout.f.value_or(0),
                      layout.p.value_or(0), layout.partOfSpeech.value_or(0)});
    Cells header;
    Cells cells;
    while (const auto line = file.next()) {
        const bool isSplit = splitCells(*line, layout.delimiter, cells) != Quotes::Open;
        if (layout.hasHeader && file.lineNumber() <= layout.firstLine) {
            header = cells;
            width = file.lineNumber() == layout.firstLine ? std::max(width, cells.size()) : width;
            continue;
        }
        const auto isEmpty = [](const std::string& cell) { return cell.empty(); };
        const bool isComment =
            line->starts_with("# ") || (line->starts_with('#') && cells.size() < 2);
        if (isComment || (isSplit && (cells == header || std::ranges::all_of(cells, isEmpty)))) {
            continue;
        }
        cells.resize(std::max(cells.size(), width));
        if (!isSplit) {
            file.note(Io::tr("a quote is not closed, so the row is skipped."));
        } else if (!std::ranges::all_of(std::span(cells).subspan(width), isEmpty)) {
            file.note(Io::tr("more cells than the other rows have, so skipped."));
        } else {
            const PartOfSpeech part = layout.partOfSpeech
                                          ? partOfSpeechIn(cells[*layout.partOfSpeech], file)
                                          : PartOfSpeech::Unknown;
            std::ranges::for_each(cells, unguard);
            visit(cells, part);
        }
    }
}

void readPairTable(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder)
{
    const auto layout = pairTableLayout(file.head());
    if (!layout) {
        file.fail(Io::tr("this is not a table of pairs. Give it a first row that names the "
                         "columns “headword” and “synonym”."));
    }
    forEachPairRow(file, *layout, [&](std::span<const std::string> cells, PartOfSpeech part) {
        if (cells[layout->headword].empty() || cells[layout->synonym].empty()) {
            file.note(Io::tr("the headword or the synonym is missing, so skipped."));
            return;
        }
        for (const std::string_view synonym :
             partsOf(cells[layout->synonym], layout->hasLists ? ",;|" : "")) {
            builder.addPair(cells[layout->headword], synonym, part);
        }
        for (const std::size_t column : layout->furtherSynonyms) {
            builder.addPair(cells[layout->headword], cells[column], part);
        }
    });
}

} // namespace termfield
