// SPDX-License-Identifier: GPL-3.0-only
// Taxonomies with a column for each level.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/path_tree.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace termfield {
namespace {

struct LevelLayout : TableFrame {
    std::vector<std::size_t> levels = {};
    std::size_t ids = npos;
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
        uR"(\A([a-z]*(level|tier|category|rank)|l|lvl|cat)\d\d?(name)?\z|\A((main|top|(sub)*)category|department)\z)"_s);
    return toQString(plainHeading(heading)).contains(level);
}

qsizetype depthOfLevel(const std::string& heading)
{
    static const QRegularExpression letters(u"[a-z]"_s);
    return toQString(heading).remove(letters).toInt() + toQString(heading).count(u"sub") -
           (heading == "department" ? 1 : 0);
}

bool isLevelHeader(const Cells& cells)
{
    return cells.size() <= 100 && std::ranges::count_if(cells, headsLevel) > 1;
}

LevelLayout layoutOfLevelHeader(LevelLayout layout)
{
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
LevelLayout layoutOfLevelRows(LevelLayout layout)
{
    const std::vector<TableRow>& rows = layout.rows;
    std::size_t width = 0;
    for (const TableRow& row : rows) {
        width = std::max(width, filledCount(row.cells));
    }
    // Every path starts at a root, which has a row of its own or begins several. A title does not.
    const auto sharesRoot = [&](const TableRow& row) {
        return std::ranges::count(rows, row.cells[0],
                                  [](const TableRow& one) { return one.cells[0]; }) > 1;
    };
    const auto top = std::span(rows).first(std::min(rows.size(), mostTitleRows));
    const auto full = std::ranges::find_if(top, [&](const TableRow& row) {
        return filledCount(row.cells) == width || sharesRoot(row);
    });
    if (layout.header.empty() && rows.size() > 2 && full != top.end() &&
        !isDigits(full->cells[0]) && !sharesRoot(*full)) {
        layout.takeHeader(full - top.begin());
    }
    std::size_t column = layout.firstColumn;
    if (std::ranges::all_of(
            rows, [&](const TableRow& row) { return isDigits(cellAt(row.cells, column)); })) {
        layout.ids = column++;
    }
    for (const std::size_t end = layout.width(); column < end; ++column) {
        // Spreadsheets add empty columns.
        if (column < width || distinctCells(rows, column) > 1) {
            layout.levels.push_back(column);
        }
    }
    return layout;
}

/// The columns of names that each divide those of the one before, if there are three or more. A few
/// names, such as Other, may stand under several.
std::vector<std::size_t> nestedLevels(const LevelLayout& layout)
{
    const auto isName = [](std::string_view cell) {
        return !hasOnlyNumerals(cell) && !looksLikeId(cell) && std::ranges::count(cell, ' ') < 8;
    };
    const auto nests = [&](std::size_t coarse, std::size_t fine) {
        std::set<std::string_view> parents;
        std::set<std::string_view> children;
        std::set<std::pair<std::string_view, std::string_view>> edges;
        for (const TableRow& row : layout.rows) {
            if (const std::string_view child = cellAt(row.cells, fine); !child.empty()) {
                edges.emplace(*parents.insert(cellAt(row.cells, coarse)).first,
                              *children.insert(child).first);
            }
        }
        return parents.size() > 1 && 10 * children.size() > 11 * parents.size() &&
               10 * edges.size() <= 11 * children.size() && std::ranges::all_of(parents, isName) &&
               10 * std::ranges::count_if(children, isName) > 9 * std::ssize(children);
    };
    std::vector<std::size_t> nested;
    for (const std::size_t column : layout.levels) {
        const auto role = ontologyRoleOf(cellAt(layout.header, column));
        const bool describes = role == ColumnRole::Definition || role == ColumnRole::Synonyms;
        if (!describes && (nested.empty() || nests(nested.back(), column))) {
            nested.push_back(column);
        } else if (!describes && nested.size() == 1) {
            nested = {column};
        }
    }
    const bool isCorpus = plainHeading(cellAt(layout.header, layout.width() - 1)) == "text";
    return nested.size() > 2 && !isCorpus ? nested : std::vector<std::size_t>();
}

bool levelsNest(const LevelLayout& layout)
{
    return !layout.levels.empty() && nestedLevels(layout) == layout.levels;
}

/// Whether most columns nest under unknown headings, and the others hold no objects, counts or ids.
bool hasColumnsBesideLevels(const LevelLayout& layout)
{
    const std::vector nested = nestedLevels(layout);
    return !layout.header.empty() && !isLevelHeader(layout.header) && nested != layout.levels &&
           2 * nested.size() > layout.levels.size() &&
           distinctCells(layout.rows, layout.levels[0]) <= distinctCells(layout.rows, nested[0]) &&
           std::ranges::count(layout.header, ColumnRole::Count, annotationRoleOf) == 0 &&
           std::ranges::none_of(layout.rows | std::views::transform(&TableRow::cells) |
                                    std::views::join,
                                looksLikeId);
}

LevelLayout layoutOfLevels(std::string_view head)
{
    const TableSample sample(head);
    const auto headed = sample.frameBelow("\t,;|", [](std::span<const TableRow> rows, char) {
        return isLevelHeader(rows.front().cells);
    });
    TableFrame frame = headed ? *headed : sample.frame();
    std::erase_if(frame.rows, std::mem_fn(&TableRow::isComment));
    const LevelLayout plain = layoutOfLevelRows({frame});
    const LevelLayout named = headed ? layoutOfLevelHeader({frame}) : plain;
    return named.levels.size() < plain.levels.size() && levelsNest(plain) ? plain : named;
}

void noteWhatIsNotRead(const LevelLayout& layout, LineReader& file)
{
    if (!layout.header.empty() && !isLevelHeader(layout.header)) {
        file.note(layout.firstLine - 1, Io::tr("taken as a title or header, not as data."));
    }
    std::vector<std::size_t> unused;
    for (std::size_t column = 0; column < layout.header.size(); ++column) {
        if (column != layout.ids && !layout.header[column].empty() &&
            std::ranges::count(layout.levels, column) +
                    std::ranges::count(layout.idsOfLevels, column) ==
                0) {
            unused.push_back(column);
        }
    }
    if (!unused.empty()) {
        file.note(
            0, Io::tr("these columns are not used: %1. To make one a level, head it as Level 1 is.")
                   .arg(columnNames(layout.header, unused)));
    }
}

} // namespace

bool isLevelTable(std::string_view head)
{
    const LevelLayout layout = layoutOfLevels(head);
    if (isLevelHeader(layout.header) ||
        (layout.delimiter != ' ' && (levelsNest(layout) || hasColumnsBesideLevels(layout)))) {
        // Annotations may give each object's category in this way.
        return !namesObjects(layout.header);
    }
    // Otherwise only this shows it: a row is an earlier one with one more name.
    std::set<std::vector<std::string_view>> paths;
    std::size_t deepest = 0;
    std::size_t strays = 0;
    for (const TableRow& row : layout.rows) {
        const std::vector names = layout.namesIn(row);
        deepest = std::max(deepest, names.size());
        const bool follows = names.size() <= 1 || paths.contains({names.begin(), names.end() - 1});
        strays += follows && std::ranges::none_of(names, looksLikeId) ? 0 : 1;
        paths.insert(names);
    }
    return layout.delimiter != ' ' && deepest > 2 && 10 * strays < layout.rows.size();
}

void readLevelTable(OntologyReading& reading)
{
    LineReader& file = *reading.file;
    const LevelLayout layout = layoutOfLevels(file.head());
    if (!reading.isFormatChosen && hasColumnsBesideLevels(layout)) {
        file.fail(layout.firstLine - 1,
                  Io::tr("the columns %1 look like levels, but the others do not. Head the levels "
                         "as Level 1, Level 2 and so on, or remove the other columns.")
                      .arg(columnNames(layout.header, nestedLevels(layout))));
    }
    noteWhatIsNotRead(layout, file);
    PathTree tree(file);
    Cells above;
    TableRow row;
    for (TableRows rows(file, layout); rows.next(row);) {
        std::vector names = layout.namesIn(row);
        // An outline leaves out the names that a row shares with the one above.
        for (std::size_t level = 0;
             level < std::min(names.size(), above.size()) && names[level].empty(); ++level) {
            names[level] = above[level];
        }
        if (names.empty() || std::ranges::count(names, std::string_view()) > 0) {
            file.note(row.line, Io::tr("skipped, since a name in its path is missing."));
        } else if (usedWidth(row.cells) >
                   std::max(layout.header.size(), layout.levels.back() + 1)) {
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
    tree.finish(reading.draft.builder());
}

} // namespace termfield
