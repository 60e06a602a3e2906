// SPDX-License-Identifier: GPL-3.0-only
// Taxonomies with a path such as "Tools > Saws" on each line, alone or in a column of a table.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/path_tree.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <set>

namespace termfield {
namespace {

constexpr std::string_view pathStep = " > ";

std::vector<std::string_view> namesInPath(std::string_view path)
{
    std::vector<std::string_view> names;
    for (std::size_t end = 0; end != npos;
         path.remove_prefix(end == npos ? 0 : end + pathStep.size())) {
        end = path.find(pathStep);
        names.push_back(trimmed(path.substr(0, end)));
    }
    return names;
}

/// No line has this delimiter, so that each is a single cell.
constexpr char wholeLines = '\n';

struct PathLayout : TableFrame {
    std::size_t paths = 0;
    std::size_t ids = npos;
};

/// The one column with paths, if all the rows with a path are equally wide; else npos.
std::size_t columnOfPaths(const TableFrame& table)
{
    std::set<std::pair<std::size_t, std::size_t>> placesAndWidths;
    for (const TableRow& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (row.cells[column].find(pathStep) != npos) {
                placesAndWidths.emplace(column, row.cells.size());
            }
        }
    }
    const bool isOne = placesAndWidths.size() == 1 &&
                       (placesAndWidths.begin()->second > 1 || table.delimiter == wholeLines);
    return isOne ? placesAndWidths.begin()->first : npos;
}

bool startsWithPathHeader(const PathLayout& layout)
{
    const std::string first(cellAt(layout.rows.front().cells, layout.paths));
    const bool isPath =
        first.find(pathStep) != npos ||
        std::ranges::any_of(layout.rows,
                            [&, start = std::string(first).append(pathStep)](const TableRow& row) {
                                return cellAt(row.cells, layout.paths).starts_with(start);
                            });
    // In a table, a root without children would have an id.
    const std::string heading = plainHeading(first);
    return !isPath &&
           (heading.ends_with("path") || heading == "taxonomy" || annotationRoleOf(heading) ||
            (layout.delimiter != wholeLines &&
             layout.rows.front().text.find_first_of("0123456789") == npos));
}

/// The first column that is headed as ids. Without headings, one before the paths or without
/// repeats.
std::size_t columnOfIds(const PathLayout& layout)
{
    for (std::size_t column = layout.firstColumn, width = layout.width(); column < width;
         ++column) {
        const std::string_view heading = cellAt(layout.header, column);
        const bool holdsIds =
            layout.header.empty()
                ? column < layout.paths || distinctCells(layout.rows, column) == layout.rows.size()
                : ontologyRoleOf(heading) == ColumnRole::Child ||
                      plainHeading(heading).ends_with("id");
        if (holdsIds && column != layout.paths) {
            return column;
        }
    }
    return npos;
}

std::optional<PathLayout> layoutOfPaths(std::string_view head)
{
    if (head.find(pathStep) == npos) {
        return std::nullopt;
    }
    const TableSample sample(head);
    for (const char delimiter : {'\t', ',', ';', wholeLines}) {
        PathLayout layout{sample.frame(delimiter)};
        layout.paths = columnOfPaths(layout);
        if (layout.paths == npos) {
            continue;
        }
        if (layout.header.empty() && startsWithPathHeader(layout)) {
            layout.takeHeader(0);
        }
        layout.ids = columnOfIds(layout);
        // Names have commas too, but then the lines of the roots have fewer.
        const bool isTable = (delimiter == '\t' || layout.ids != npos || !layout.header.empty()) &&
                             std::ranges::all_of(layout.rows, [&](const TableRow& row) {
                                 return row.cells.size() > layout.paths;
                             });
        if (isTable || delimiter == wholeLines) {
            return layout;
        }
    }
    return std::nullopt;
}

/// Takes the id off the front of a line, where Google writes "1 - " and Shopify "gid://x : ".
std::string_view takeLeadingId(std::string_view& path)
{
    std::string_view rest = path;
    const std::string_view id = takeUntil(rest, ' ');
    rest = trimmed(rest);
    const std::string_view sign = takeUntil(rest, ' ');
    if ((!isDigits(id) && !looksLikeId(id)) || (sign != "-" && sign != "–" && sign != ":")) {
        return {};
    }
    path = rest;
    return id;
}

} // namespace

bool isPathList(std::string_view head)
{
    // Paths without their spaces pass if they plainly nest, so that the reader can say so.
    static const QRegularExpression bareStep(uR"((?<=[^\s=>-]) ?> ?(?=[^\s=>]))"_s);
    const bool lacksSpaces =
        head.find('>') != npos && head.find(pathStep) == npos && head.find('<') == npos;
    const auto layout = layoutOfPaths(
        lacksSpaces ? toQString(head).replace(bareStep, u" > "_s).toStdString() : head);
    if (!layout || namesObjects(layout->header)) {
        return false;
    }
    std::set<std::string_view> paths;
    for (const TableRow& row : layout->rows) {
        paths.insert(cellAt(row.cells, layout->paths));
    }
    std::size_t deep = 0;
    std::size_t withParent = 0;
    bool nests = !lacksSpaces;
    for (const std::string_view path : paths) {
        if (const std::size_t step = path.rfind(pathStep); step != npos && !path.starts_with('>')) {
            ++deep;
            withParent += paths.count(path.substr(0, step));
            nests |= withParent > 0 || path.find(pathStep) < step;
        }
    }
    // Objects with their categories have the same shape, but repeat paths and lack their parents.
    return 3 * deep >= layout->rows.size() && deep > 0 && nests &&
           (layout->width() == layout->firstColumn + 1 ||
            (10 * paths.size() > 9 * layout->rows.size() && 2 * withParent > deep));
}

void readPathList(LineReader& file, OntologyDraft& draft)
{
    const PathLayout layout = layoutOfPaths(file.head()).value_or(PathLayout{{wholeLines}});
    PathTree tree(file);
    TableRow row;
    for (TableRows rows(file, layout); rows.next(row);) {
        const std::string text =
            toQString(cellAt(row.cells, layout.paths)).replace(QChar::Nbsp, u' ').toStdString();
        std::string_view path = text;
        const std::string_view id =
            layout.ids == npos ? takeLeadingId(path) : cellAt(row.cells, layout.ids);
        if (const std::vector names = namesInPath(path);
            std::ranges::count(names, std::string_view()) > 0) {
            file.note(row.line, Io::tr("skipped, since a name in its path is missing."));
        } else {
            if (std::ranges::count(path, '>') >= std::ssize(names)) {
                file.note(row.line, Io::tr("a “>” needs a space on each side to part two names, "
                                           "as in “Tools > Saws”."));
            }
            tree.addPath(names, id, row.line);
        }
    }
    tree.finish(draft.builder());
}

} // namespace termfield
