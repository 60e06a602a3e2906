// SPDX-License-Identifier: GPL-3.0-only
// Taxonomies with a column for each level.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/parent_table_layout.h"
#include "model/io/ontologies/path_tree.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace termfield {
namespace {

struct LevelLayout {
    char delimiter = '\t';
    std::vector<std::size_t> levels;
    std::size_t ids = npos;
    Cells header;
    std::size_t headerLine = 0;
    std::vector<std::size_t> idsOfLevels = {}; ///< npos for a level without a column of ids.

    /// The row's names down to its last one. Those that it leaves to the rows above are empty.
    std::vector<std::string_view> namesIn(const TableRow& row) const;
};

std::vector<std::string_view> LevelLayout::namesIn(const TableRow& row) const
{
    std::vector<std::string_view> names(levels.size());
    std::ranges::transform(levels, names.begin(),
                           [&](std::size_t column) { return cellAt(row.cells, column); });
    while (!names.empty() &&
           (names.back().empty() || names.back() == "NA" || names.back() == "-")) {
        names.pop_back();
    }
    return names;
}

bool headsLevel(const std::string& heading)
{
    static const QRegularExpression level(
        uR"(\A([a-z]*(level|tier|category|rank)|l|lvl|cat)\d\d?(name)?\z|\A(main|top|(sub)*)category\z)"_s);
    return toQString(plainHeading(heading)).contains(level);
}

qsizetype depthOfLevel(const std::string& heading)
{
    static const QRegularExpression letters(u"[a-z]"_s);
    return toQString(heading).remove(letters).toInt() + toQString(heading).count(u"sub");
}

std::optional<LevelLayout> layoutOfLevelHeader(std::span<const TableRow> rows, char delimiter)
{
    const auto leading = rows.first(std::min(rows.size(), mostTitleRows));
    const auto header = std::ranges::find_if(leading, [](const TableRow& row) {
        return row.cells.size() <= 100 && std::ranges::count_if(row.cells, headsLevel) > 1;
    });
    if (header == leading.end()) {
        return std::nullopt;
    }
    LevelLayout layout{delimiter, {}, npos, header->cells, header->line};
    alignWithRowNames(layout.header, rows.subspan(header - leading.begin() + 1));
    Cells plain;
    std::ranges::transform(layout.header, std::back_inserter(plain), plainHeading);
    std::ranges::copy_if(std::views::iota(std::size_t{0}, plain.size()),
                         std::back_inserter(layout.levels),
                         [&](std::size_t column) { return headsLevel(plain[column]); });
    std::ranges::stable_sort(layout.levels, {},
                             [&](std::size_t column) { return depthOfLevel(plain[column]); });
    for (const std::size_t level : layout.levels) {
        const std::string stem = toQString(plain[level]).remove(u"name"_s).toStdString();
        const auto ids = std::ranges::find_if(plain, [&](const std::string& one) {
            return one == stem + "id" || one == stem + "code";
        });
        layout.idsOfLevels.push_back(ids == plain.end() ? npos : ids - plain.begin());
    }
    const auto ids = std::ranges::find_if(
        plain, [](const std::string& one) { return one.ends_with("id") || one == "code"; });
    if (ids != plain.end() && std::ranges::count(layout.idsOfLevels, ids - plain.begin()) == 0) {
        layout.ids = ids - plain.begin();
    }
    return layout;
}

/// Without such headings every column is a level, but for a first one of numbers.
LevelLayout layoutOfLevelRows(std::span<const TableRow> rows, char delimiter)
{
    LevelLayout layout{delimiter, {}, npos, {}};
    std::size_t width = 0;
    for (const TableRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    // Every path starts at a root, whose own row has one name.
    if (rows.size() > 1 && filledCount(rows[0].cells) == width &&
        filledCount(rows[1].cells) < width &&
        std::ranges::none_of(
            rows.subspan(1),
            [&](const TableRow& row) { return row.cells[0] == rows[0].cells[0]; }) &&
        !isDigits(rows[0].cells[0])) {
        layout.header = rows[0].cells;
        layout.headerLine = rows[0].line;
        rows = rows.subspan(1);
    }
    if (std::ranges::all_of(rows, [](const TableRow& row) { return isDigits(row.cells[0]); })) {
        layout.ids = 0;
    }
    for (std::size_t column = layout.ids == 0 ? 1 : 0; column < width; ++column) {
        layout.levels.push_back(column);
    }
    return layout;
}

std::vector<TableRow> rowsWithoutComments(const TableSample& sample, char delimiter)
{
    std::vector<TableRow> rows = sample.rows(delimiter);
    std::erase_if(rows, std::mem_fn(&TableRow::isComment));
    return rows;
}

LevelLayout layoutOfLevels(const TableSample& sample)
{
    for (const char delimiter : {'\t', ',', ';'}) {
        if (const auto layout =
                layoutOfLevelHeader(rowsWithoutComments(sample, delimiter), delimiter)) {
            return *layout;
        }
    }
    const char delimiter = sample.likelyDelimiter();
    return layoutOfLevelRows(rowsWithoutComments(sample, delimiter), delimiter);
}

} // namespace

bool isLevelTable(std::string_view head)
{
    const TableSample sample(head.substr(0, (1 << 16) + 1));
    const LevelLayout layout = layoutOfLevels(sample);
    if (std::ranges::count_if(layout.header, headsLevel) > 1) {
        // Annotations may give each object's category in this way.
        return std::ranges::none_of(layout.header, [](const std::string& heading) {
            return annotationRoleOf(heading) == ColumnRole::Object &&
                   ontologyRoleOf(heading) != ColumnRole::Child;
        });
    }
    // Otherwise only this shows it: a row is an earlier one with one more name.
    std::set<std::vector<std::string_view>> paths;
    std::size_t deepest = 0;
    std::size_t strays = 0;
    const std::vector<TableRow> rows = rowsWithoutComments(sample, layout.delimiter);
    for (const TableRow& row : std::span(rows).subspan(layout.header.empty() ? 0 : 1)) {
        const std::vector names = layout.namesIn(row);
        deepest = std::max(deepest, names.size());
        const bool follows = names.size() <= 1 || paths.contains({names.begin(), names.end() - 1});
        strays += follows && std::ranges::none_of(names, looksLikeId) ? 0 : 1;
        paths.insert(names);
    }
    return layout.delimiter != ' ' && deepest > 2 && 10 * strays < rows.size();
}

void readLevelTable(LineReader& file, OntologyDraft& draft)
{
    const LevelLayout layout = layoutOfLevels(TableSample(file.head()));
    PathTree tree(file);
    Cells above;
    TableRow row;
    for (TableRows rows(file, layout.delimiter); rows.next(row);) {
        if (row.isComment() || repeatsHeader(row.cells, layout.header)) {
            continue;
        }
        std::vector names = layout.namesIn(row);
        // An outline leaves out the names that a row shares with the one above.
        for (std::size_t level = 0;
             level < std::min(names.size(), above.size()) && names[level].empty(); ++level) {
            names[level] = above[level];
        }
        if (row.line < layout.headerLine) {
            file.note(row.line, Io::tr("taken as a title or header, not as data."));
        } else if (names.empty() || std::ranges::count(names, std::string_view()) > 0) {
            file.note(row.line, Io::tr("skipped, since a name in its path is missing."));
        } else if (row.cells.size() > std::max(layout.header.size(), layout.levels.back() + 1) &&
                   !row.cells.back().empty()) {
            file.note(row.line, Io::tr("skipped, since it has more cells than the other rows."));
        } else {
            for (std::size_t level = 0; level < std::min(names.size(), layout.idsOfLevels.size());
                 ++level) {
                tree.addPath(std::span(names).first(level + 1),
                             cellAt(row.cells, layout.idsOfLevels[level]), row.line);
            }
            tree.addPath(names, cellAt(row.cells, layout.ids), row.line);
            above = Cells(names.begin(), names.end());
        }
    }
    tree.finish(draft.builder());
}

} // namespace termfield
