// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/tables/cell_values.h"
#include "model/io/thesauri/pair_table.h"
#include "model/io/thesauri/tags.h"
#include "model/io/thesauri/thesaurus_readers.h"

namespace termfield {
namespace {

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

void forEachPairRow(LineReader& file, const PairTableLayout& layout,
                    const std::function<void(std::span<const std::string>, PartOfSpeech)>& visit)
{
    std::size_t width =
        1 + std::max({layout.columns - 1, layout.headword, layout.synonym, layout.f.value_or(0),
                      layout.p.value_or(0), layout.partOfSpeech.value_or(0)});
    Cells header;
    Cells cells;
    while (const auto line = file.next()) {
        const bool isSplit = splitCells(*line, layout.delimiter, cells);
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
