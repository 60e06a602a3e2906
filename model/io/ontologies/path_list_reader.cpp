// SPDX-License-Identifier: GPL-3.0-only
// Taxonomies with a path such as "Tools > Saws" on each line, alone or in a column of a table.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/path_tree.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/support/ascii.h"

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

struct PathLayout {
    char delimiter = '\n'; ///< No line has this one, so that each is a single cell.
    std::size_t paths = 0;
    std::size_t ids = npos;
    Cells header = {};
    std::vector<TableRow> rows = {};
};

/// The rows are a table if all with a path are equally wide and have it in one column.
std::optional<PathLayout> tableOfPaths(std::vector<TableRow> rows, char delimiter)
{
    std::erase_if(rows, std::mem_fn(&TableRow::isComment));
    std::set<std::size_t> columns;
    std::set<std::size_t> widths;
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (row.cells[column].find(pathStep) != npos) {
                columns.insert(column);
                widths.insert(row.cells.size());
            }
        }
    }
    if (columns.size() != 1 || (delimiter != '\n' && (widths.size() > 1 || *widths.begin() < 2))) {
        return std::nullopt;
    }
    PathLayout layout{delimiter, *columns.begin()};
    // A first row that is a root begins other paths, or else has an id.
    const TableRow& first = rows.front();
    const std::string start = std::string(cellAt(first.cells, layout.paths)).append(pathStep);
    const bool isRoot = std::ranges::any_of(rows, [&](const TableRow& row) {
        return cellAt(row.cells, layout.paths).starts_with(start);
    });
    const std::string heading = plainHeading(cellAt(first.cells, layout.paths));
    const bool isHeading = heading.ends_with("path") || heading == "taxonomy" ||
                           annotationRoleOf(heading) ||
                           (delimiter != '\n' && first.text.find_first_of("0123456789") == npos);
    const bool isNumbered = hasRowNumbers(rows);
    if (!isRoot && isHeading && first.text.find(pathStep) == npos) {
        layout.header = first.cells;
        rows.erase(rows.begin());
        alignWithRowNames(layout.header, rows);
    }
    for (std::size_t column = *widths.begin(); column-- > (isNumbered ? 1 : 0);) {
        const std::string_view title = cellAt(layout.header, column);
        std::set<std::string_view> values;
        for (const TableRow& row : rows) {
            values.insert(cellAt(row.cells, column));
        }
        if (column != layout.paths &&
            ((layout.header.empty() && (column < layout.paths || values.size() == rows.size())) ||
             ontologyRoleOf(title) == ColumnRole::Child || plainHeading(title).ends_with("id"))) {
            layout.ids = column;
        }
    }
    layout.rows = std::move(rows);
    return layout;
}

std::optional<PathLayout> layoutOfPaths(std::string_view head)
{
    if (head.find(pathStep) == npos) {
        return std::nullopt;
    }
    const TableSample sample(head);
    for (const char delimiter : {'\t', ',', ';', '\n'}) {
        auto layout = tableOfPaths(sample.rows(delimiter), delimiter);
        // Names have commas too, but then the lines of the roots have fewer.
        if (layout &&
            (delimiter == '\n' || delimiter == '\t' || layout->ids != npos ||
             !layout->header.empty()) &&
            std::ranges::all_of(layout->rows, [&](const TableRow& row) {
                return row.cells.size() > layout->paths;
            })) {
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
    const auto layout = layoutOfPaths(head);
    if (!layout || std::ranges::any_of(layout->header, [](const std::string& heading) {
            return annotationRoleOf(heading) == ColumnRole::Object &&
                   ontologyRoleOf(heading) != ColumnRole::Child;
        })) {
        return false;
    }
    std::set<std::string_view> paths;
    for (const TableRow& row : layout->rows) {
        paths.insert(cellAt(row.cells, layout->paths));
    }
    std::size_t deep = 0;
    std::size_t withParent = 0;
    for (const std::string_view path : paths) {
        if (const std::size_t step = path.rfind(pathStep); step != npos && !path.starts_with('>')) {
            ++deep;
            withParent += paths.count(path.substr(0, step));
        }
    }
    // Objects with their categories have the same shape, but repeat paths and lack their parents.
    return 3 * deep >= layout->rows.size() && deep > 0 &&
           (layout->delimiter == '\n' ||
            (10 * paths.size() > 9 * layout->rows.size() && 2 * withParent > deep));
}

void readPathList(LineReader& file, OntologyDraft& draft)
{
    const PathLayout layout = layoutOfPaths(file.head()).value_or(PathLayout());
    PathTree tree(file);
    TableRow row;
    for (TableRows rows(file, layout.delimiter); rows.next(row);) {
        if (row.isComment() || repeatsHeader(row.cells, layout.header)) {
            continue;
        }
        const std::string text =
            toQString(cellAt(row.cells, layout.paths)).replace(QChar::Nbsp, u' ').toStdString();
        std::string_view path = text;
        const std::string_view id =
            layout.ids == npos ? takeLeadingId(path) : cellAt(row.cells, layout.ids);
        if (const std::vector names = namesInPath(path);
            std::ranges::count(names, std::string_view()) > 0) {
            file.note(row.line, Io::tr("skipped, since a name in its path is missing."));
        } else {
            tree.addPath(names, id, row.line);
        }
    }
    tree.finish(draft.builder());
}

} // namespace termfield
