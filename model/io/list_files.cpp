// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/list_files.h"

#include "model/core/strings.h"
#include "model/io/file_format.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/support/ascii.h"

#include <functional>

namespace termfield {
namespace {

/// Takes a cell that is quoted, or else ends at one of the separators.
std::string_view takeListCell(std::string_view& line, std::string_view separators)
{
    if (!line.starts_with('"')) {
        return trimmed(takeUntilAny(line, separators));
    }
    line.remove_prefix(1);
    const std::string_view cell = takeUntil(line, '"');
    line.remove_prefix(line.empty() ? 0 : 1);
    return trimmed(cell);
}

/// Gives each line that is no comment, without any row number, and its first cell.
void forEachEntry(LineReader& file,
                  const std::function<void(std::string_view line, std::string_view cell)>& visit)
{
    requireData(file);
    const bool isNumbered = TableSample(file.head()).frame().firstColumn > 0;
    while (const auto next = file.next()) {
        std::string_view line = trimmed(*next);
        if (isNumbered && !isDigits(takeListCell(line, " \t,;"))) {
            continue;
        }
        std::string_view rest = line;
        if (const std::string_view cell = takeListCell(rest, "\t,;");
            !cell.empty() && !cell.starts_with('#') && !cell.starts_with('!')) {
            visit(line, cell);
        }
    }
}

} // namespace

std::vector<std::string> readTermList(const QString& path, const Ontology& ontology)
{
    LineReader file(path);
    const auto isTerm = [&](std::string_view id) { return ontology.resolve(id).term != noTerm; };
    std::vector<std::string> ids;
    std::string onlyLine;
    bool mayBeHeader = true;
    std::size_t firstLine = 0;
    forEachEntry(file, [&](std::string_view line, std::string_view cell) {
        // A taxonomy's ids can have spaces and commas; after any other id, they begin a remark.
        std::string_view word = cell.substr(cell.starts_with('<') ? 1 : 0);
        word = takeUntilAny(word, " >");
        const std::array readings{line, cell, word};
        const auto* longest = std::ranges::find_if(readings, [&](std::string_view id) {
            return (id == word || !looksLikeId(word)) && isTerm(id);
        });
        const bool isHeader =
            std::exchange(mayBeHeader, false) && longest == readings.end() && !looksLikeId(word) &&
            (looksLikeId(ontology[0].id) || annotationRoleOf(cell) || ontologyRoleOf(cell));
        if (!isHeader) {
            onlyLine = ids.empty() ? line : "";
            firstLine = ids.empty() ? file.lineNumber() : firstLine;
            ids.emplace_back(longest == readings.end() ? word : *longest);
        }
    });
    if (const std::vector words = partsOf(onlyLine, " \t,;");
        words.size() > 1 && std::ranges::all_of(words, looksLikeId)) {
        ids.assign(words.begin(), words.end());
    }
    if (!ids.empty() && std::ranges::none_of(ids, isTerm)) {
        file.fail(firstLine,
                  Io::tr("none of its ids is a current term of the ontology. Its first is “%1”.")
                      .arg(excerpt(ids.front())));
    }
    return ids;
}

std::vector<std::string> readObjectList(const QString& path)
{
    LineReader file(path);
    std::vector<std::string> objects;
    forEachEntry(file, [&](std::string_view /*line*/, std::string_view cell) {
        objects.emplace_back(cell);
    });
    if (objects.empty()) {
        file.fail(0, Io::tr("it lists no object."));
    }
    return objects;
}

} // namespace termfield
