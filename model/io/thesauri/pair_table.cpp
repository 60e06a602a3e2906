// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/pair_table.h"

#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/support/ascii.h"
#include "model/thesaurus/part_of_speech.h"

namespace termfield {
namespace {

constexpr const char* partOfSpeechHeading = "pos|part[- ]?of[- ]?speech|word[- ]?class";

std::optional<PairTableLayout> layoutOfHeader(Cells cells)
{
    cells.front().erase(0, cells.front().starts_with('#') ? 1 : 0);
    cells.resize(usedWidth(cells));
    auto headword = columnHeaded(cells, "head[- ]?words?|words?|terms?|lemma|entry|head");
    auto synonym = columnHeaded(cells, "(synonyms?|syn)[- ]?1?");
    if (cells.size() == 2 && !synonym && columnHeaded(cells, "head[- ]?words?")) {
        // Whatever the other column is called, unless it is the part of speech.
        synonym = columnHeaded(cells, partOfSpeechHeading) ? cells.size() : 1 - *headword;
    }
    if (!headword || !synonym) {
        headword = columnHeaded(cells, "(word|term)[- ]?(1|a)|source|from|query");
        synonym = columnHeaded(cells, "(word|term)[- ]?(2|b)|target|to|expansions?");
    }
    // A long list of words can hold "word" and "synonym" by chance.
    if (!headword || !synonym || cells.size() > 12) {
        return std::nullopt;
    }
    PairTableLayout layout;
    layout.headword = *headword;
    layout.synonym = *synonym;
    layout.columns = std::max(cells.size(), *synonym + 1);
    layout.hasLists = columnHeaded(cells, "synonyms|expansions") == synonym;
    for (std::size_t column = *synonym + 1; column < cells.size(); ++column) {
        if (columnHeaded({cells[column]}, "(synonym|syn)[- ]?\\d+")) {
            layout.furtherSynonyms.push_back(column);
        }
    }
    layout.partOfSpeech = columnHeaded(cells, partOfSpeechHeading);
    layout.f = columnHeaded(cells, "f|f ?i|frequency");
    layout.p = columnHeaded(cells, "p|p ?ij|probability");
    return layout;
}

bool isScore(const std::string& cell)
{
    return hasOnlyNumerals(cell) || isPlaceholder(cell) || QByteArrayView(cell).toDouble() != 0;
}

std::optional<PairTableLayout> layoutOfRows(const TableSample& sample, char delimiter)
{
    std::size_t rows = 0;
    std::size_t plain = 0;
    std::size_t tagged = 0;
    std::size_t scored = 0;
    std::size_t unscored = 0;
    std::size_t longer = 0;
    for (const TableRow& row : sample.rows(delimiter)) {
        const std::size_t width = row.isComment() ? 0 : usedWidth(row.cells);
        rows += width > 0 ? 1 : 0;
        plain += width == 2 ? 1 : 0;
        unscored += width == 2 && row.cells.size() > 2 ? 1 : 0;
        tagged += width == 3 && partOfSpeechNamed(row.cells[2]) != PartOfSpeech::Unknown ? 1 : 0;
        scored += width == 3 && isScore(row.cells[2]) ? 1 : 0;
        longer += width > 2 ? 1 : 0;
    }
    // A number on every row is a score, and no synonym. A row may leave that cell empty.
    const std::size_t three = scored > tagged && 2 * (scored + unscored) > rows ? scored : tagged;
    // Rows of one cell may be titles. Longer ones show that the lines are lists.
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
    constexpr std::string_view delimiters = "\t,;";
    constexpr std::size_t titleLines = 12;
    const TableSample sample(head);
    const auto frame = sample.frameBelow(delimiters, [](std::span<const TableRow> rows, char) {
        return rows.front().line <= titleLines && layoutOfHeader(rows.front().cells);
    });
    if (auto layout = frame ? layoutOfHeader(frame->header) : std::nullopt) {
        layout->delimiter = frame->delimiter;
        layout->headerLine = frame->firstLine - 1;
        return layout;
    }
    for (const char delimiter : delimiters) {
        if (const auto layout = layoutOfRows(sample, delimiter)) {
            return layout;
        }
    }
    return std::nullopt;
}

void forEachPairRow(LineReader& file, const PairTableLayout& layout,
                    const std::function<void(std::span<const std::string>, PartOfSpeech)>& visit)
{
    std::size_t width = layout.columns;
    Cells header;
    Cells cells;
    while (const auto line = file.next()) {
        const bool isSplit = splitCells(*line, layout.delimiter, cells) != Quotes::Open;
        if (file.lineNumber() <= layout.headerLine) {
            header = cells;
            width = std::max(layout.columns, cells.size());
            continue;
        }
        const bool isComment =
            line->starts_with("# ") || (line->starts_with('#') && cells.size() < 2);
        if (isComment || (isSplit && (cells == header || usedWidth(cells) == 0))) {
            continue;
        }
        cells.resize(std::max(cells.size(), width));
        if (!isSplit) {
            file.note(Io::tr("a quote is not closed, so the row is skipped."));
        } else if (usedWidth(cells) > width) {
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
