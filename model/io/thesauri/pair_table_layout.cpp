// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/head_lines.h"
#include "model/io/splitting.h"
#include "model/io/tables/cell_values.h"
#include "model/io/thesauri/pair_table.h"
#include "model/io/thesauri/tags.h"

#include <QRegularExpression>

namespace termfield {
namespace {

constexpr const char* partOfSpeechHeading = "pos|part[-_ ]?of[-_ ]?speech|word[-_ ]?class";
constexpr std::array delimiters{'\t', ',', ';'};

/// Without the empty cells at the end, which spreadsheets add. None if a quote is left open.
Cells cellsOf(std::string_view line, char delimiter)
{
    Cells cells;
    if (!splitCells(line, delimiter, cells)) {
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
    for (const QString& line : head.lines()) {
        const Cells cells = cellsOf(line.toStdString(), delimiter);
        rows += cells.empty() ? 0 : 1;
        plain += cells.size() == 2 ? 1 : 0;
        tagged += cells.size() == 3 && partOfSpeechNamed(cells[2]) != PartOfSpeech::Unknown ? 1 : 0;
        scored += cells.size() == 3 && hasOnlyNumerals(cells[2]) ? 1 : 0;
    }
    // Rows of one cell may be titles. Longer ones show that the lines are lists.
    const auto isLonger = [&](const QString& line) {
        return cellsOf(line.toStdString(), delimiter).size() > 2;
    };
    const auto longer = static_cast<std::size_t>(std::ranges::count_if(head.lines(), isLonger));
    // A number on every row is a score, and no synonym.
    const std::size_t three = 2 * scored > rows ? scored : tagged;
    if (2 * (plain + three) <= rows || 20 * (longer - three) > rows) {
        return std::nullopt;
    }
    PairTableLayout layout;
    layout.delimiter = delimiter;
    layout.columns = three > 0 ? 3 : 2;
    layout.partOfSpeech = tagged > 0 ? std::optional(2) : std::nullopt;
    return layout;
}

} // namespace

std::optional<PairTableLayout> pairTableLayout(std::string_view head)
{
    constexpr std::size_t titleLines = 12;
    std::string_view rest = head;
    for (std::size_t number = 1; number <= titleLines && !rest.empty(); ++number) {
        const std::string_view line = takeUntil(rest, '\n');
        for (const char delimiter : delimiters) {
            const Cells cells = cellsOf(line.substr(line.starts_with('#') ? 1 : 0), delimiter);
            // A long list of words can hold "word" and "synonym" by chance.
            if (auto layout = cells.size() <= 12 ? layoutOfHeader(cells) : std::nullopt) {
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

} // namespace termfield
