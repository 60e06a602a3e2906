// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/parent_table_layout.h"

#include "model/io/format_registry.h"

#include <QHash>

#include <ranges>
#include <set>

namespace termfield {
namespace {

/// A role that several headings suggest goes to the first. Without ids, the names serve as those.
std::vector<ColumnRole> rolesOfHeadings(const Cells& headings)
{
    std::vector<ColumnRole> roles;
    for (const std::string& heading : headings) {
        const ColumnRole role = ontologyRoleOf(heading).value_or(ColumnRole::Ignored);
        roles.push_back(columnOf(roles, role) == npos ? role : ColumnRole::Ignored);
    }
    if (columnOf(roles, ColumnRole::Child) == npos) {
        std::ranges::replace(roles, ColumnRole::Name, ColumnRole::Child);
    }
    return roles;
}

/// The column from `first` on whose values the parents name; npos if there is none.
std::size_t columnNamedByParents(std::span<const TableRow> rows,
                                 const std::vector<ColumnRole>& roles, std::size_t first)
{
    const std::size_t parents = columnOf(roles, ColumnRole::Parent);
    std::set<std::string_view> wanted;
    for (const TableRow& row : rows | std::views::take(1000)) {
        std::ranges::copy(partsOf(cellAt(row.cells, parents), "|;,"),
                          std::inserter(wanted, wanted.end()));
        wanted.insert(withoutPointZero(cellAt(row.cells, parents)));
    }
    std::erase_if(wanted,
                  [](std::string_view value) { return value.empty() || isPlaceholder(value); });
    std::vector<std::set<std::string_view>> found(roles.size());
    for (const TableRow& row : rows) {
        for (std::size_t column = first; column < std::min(roles.size(), row.cells.size());
             ++column) {
            if (column != parents && wanted.contains(withoutPointZero(row.cells[column]))) {
                found[column].insert(row.cells[column]);
            }
        }
    }
    // A column with a heading that fits gives way only to one that names twice as many.
    const auto score = [&](std::size_t column) {
        const bool fits = roles[column] == ColumnRole::Child || roles[column] == ColumnRole::Name;
        return std::tuple(found[column].size() * (fits ? 2 : 1), fits,
                          found[column].empty() ? 0 : distinctCells(rows, column));
    };
    const std::size_t best =
        std::ranges::max(std::views::iota(std::size_t{0}, roles.size()), {}, score);
    return found[best].empty() ? npos : best;
}

/// Gives the children's role to the column that the parents name, whatever its heading.
void findIds(const TableFrame& table, std::vector<ColumnRole>& roles)
{
    const std::size_t headed = columnOf(roles, ColumnRole::Child);
    const std::string heading = plainHeading(cellAt(table.header, headed));
    if (heading.starts_with("child") || (headed != npos && roles.size() == 2)) {
        return;
    }
    // Parents that are given by name are found through the names. In a list of edges they may have
    // no rows, and then match a column of a few numbers by chance.
    const std::size_t named = columnNamedByParents(table.rows, roles, table.firstColumn);
    if (named != npos && roles[named] != ColumnRole::Name &&
        distinctCells(table.rows, named) >= distinctCells(table.rows, headed)) {
        const bool holdsNames = heading != "id" && columnOf(roles, ColumnRole::Name) == npos;
        std::ranges::replace(roles, ColumnRole::Child,
                             holdsNames ? ColumnRole::Name : ColumnRole::Ignored);
        roles[named] = ColumnRole::Child;
    }
}

/// Without known headings, a leading row is a title if it has no id and shares no word with
/// another.
void dropTitles(TableFrame& table, LineReader& file)
{
    if (std::ranges::any_of(table.rows.front().cells, looksLikeId)) {
        return;
    }
    QHash<QString, int> uses;
    for (const std::string& cell :
         table.rows | std::views::transform(&TableRow::cells) | std::views::join) {
        ++uses[nameKey(cell)];
    }
    const auto isLinked = [&](const std::string& cell) {
        return looksLikeId(cell) || (!cell.empty() && uses[nameKey(cell)] > 1);
    };
    const std::span titles(table.rows.begin(),
                           std::ranges::find_if(table.rows, [&](const TableRow& row) {
                               return std::ranges::any_of(row.cells, isLinked);
                           }));
    if (!titles.empty() && titles.size() < std::min(mostTitleRows, table.rows.size())) {
        for (const TableRow& row : titles) {
            file.note(row.line, Io::tr("taken as a title or header, not as data."));
        }
        table.takeHeader(titles.size() - 1);
    }
}

/// EdgeValues holds the different values in the first two columns, of rows that could be edges.
struct EdgeValues {
    explicit EdgeValues(const TableFrame& table)
    {
        for (const TableRow& row : table.rows) {
            const std::string_view left = cellAt(row.cells, table.firstColumn);
            const std::string_view right = cellAt(row.cells, table.firstColumn + 1);
            if (!left.empty() && !right.empty() && left != right) {
                first.insert(left);
                second.insert(right);
                ++pairs;
                idPairs += areIdsOfOneKind(left, right) ? 1 : 0;
            }
        }
    }

    /// The share of the smaller set that is in the other.
    double overlap() const
    {
        const auto shared =
            std::ranges::count_if(first, [this](auto value) { return second.contains(value); });
        return pairs == 0 ? 0 : static_cast<double>(shared) / std::min(first.size(), second.size());
    }
    bool areIds() const { return 3 * idPairs >= 2 * pairs && pairs > 0; }

    std::set<std::string_view> first;
    std::set<std::string_view> second;
    std::size_t pairs = 0;
    std::size_t idPairs = 0;
};

bool isParentTableHeader(std::span<const TableRow> rows, char delimiter)
{
    const std::vector roles = rolesOfHeadings(rows.front().cells);
    // Between spaces, only a row of nothing but headings is a header and not a sentence.
    return columnOf(roles, ColumnRole::Parent) != npos &&
           (delimiter != ' ' || columnOf(roles, ColumnRole::Ignored) == npos) &&
           (columnOf(roles, ColumnRole::Child) != npos ||
            columnNamedByParents(rows.subspan(1), roles, 0) != npos);
}

} // namespace

TableFrame frameParentTable(std::string_view head)
{
    const TableSample sample(head);
    const auto headed = sample.frameBelow(tableDelimiters, isParentTableHeader);
    return headed ? *headed : sample.frame();
}

std::vector<ColumnRole> parentTableRoles(TableFrame& table, std::span<const ColumnChoice> chosen,
                                         LineReader& file)
{
    if (table.header.empty()) {
        dropTitles(table, file);
    }
    std::vector roles = rolesOfHeadings(table.header);
    roles.resize(table.width());
    for (const ColumnChoice& choice : chosen) {
        std::ranges::replace(roles, choice.role, ColumnRole::Ignored);
    }
    for (const ColumnChoice& choice : chosen) {
        roles[findColumn(choice.column, table.header, roles.size(), file)] = choice.role;
    }
    const auto has = [&](ColumnRole role) { return columnOf(roles, role) != npos; };
    if (has(ColumnRole::Parent) &&
        std::ranges::count(chosen, ColumnRole::Child, &ColumnChoice::role) == 0) {
        findIds(table, roles);
    }
    if (has(ColumnRole::Child) && has(ColumnRole::Parent)) {
        return roles;
    }
    std::ranges::fill(roles, ColumnRole::Ignored);
    std::size_t child = table.firstColumn;
    std::size_t parent = child + 1;
    if (!chosen.empty() || roles.size() <= parent ||
        std::ranges::any_of(
            table.rows, [&](const TableRow& row) { return filledCount(row.cells) > parent + 1; })) {
        ReadingQuestion question = columnQuestion(FileFormat::ParentTable, table, roles);
        question.cause =
            Io::tr("it is not clear which column holds the terms, and which their parents.");
        throw ChoiceNeeded(file.name(), table.rows.front().line, question,
                           Io::tr("Say which with --columns child=COLUMN,parent=COLUMN."));
    }
    // A hierarchy has more leaves than roots, and so more different children than parents.
    if (const EdgeValues values(table); values.second.size() > values.first.size()) {
        std::swap(child, parent);
    }
    roles[child] = ColumnRole::Child;
    roles[parent] = ColumnRole::Parent;
    file.note(0, Io::tr("no heading names the parents, so column %1 is read as the children "
                        "and column %2 as their parents.")
                     .arg(child + 1)
                     .arg(parent + 1));
    return roles;
}

bool isPlainlyParentTable(std::string_view head)
{
    const TableFrame table = frameParentTable(head);
    if (columnOf(rolesOfHeadings(table.header), ColumnRole::Parent) != npos) {
        // Annotations may give each term's parent beside it.
        return !namesObjects(table.header);
    }
    const EdgeValues values(table);
    return values.areIds() && values.overlap() > 0;
}

double likenessToParentTable(std::string_view head)
{
    const TableFrame table = TableSample(head).frame();
    const EdgeValues values(table);
    return values.areIds() ? 1 : values.overlap();
}

} // namespace termfield
