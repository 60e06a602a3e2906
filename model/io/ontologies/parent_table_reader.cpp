// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/ontologies/iris.h"
#include "model/io/ontologies/parent_table_layout.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <QHash>

#include <set>

namespace termfield {
namespace {

using enum ColumnRole;

class ParentTableParser
{
    Q_DECLARE_TR_FUNCTIONS(ParentTableParser)

public:
    ParentTableParser(LineReader& file, std::span<const ColumnChoice> chosen, OntologyDraft& draft)
        : m_file(file), m_chosen(chosen), m_builder(draft.builder())
    {
        m_builder.setKind(Ontology::Kind::Table);
    }

    ReadingQuestion parse();

private:
    std::string_view cell(const TableRow& row, ColumnRole role) const
    {
        const std::string_view text = cellAt(row.cells, columnOf(m_roles, role));
        return text == "NA" && role != Child && role != Parent ? std::string_view() : text;
    }
    /// Visits each row, and prefetches the ids of the rows to come.
    void forEachRow(const std::function<void(const TableRow&)>& visit) const;
    std::vector<std::string_view> parentsIn(const TableRow& row) const;
    void readRows();
    void dropTitles();
    void guessColumns(std::size_t first);
    void findIds(std::size_t first);
    void describeTerm(const TableRow& row);
    void dropUnusableRows();
    void learnKeys(const QString& wanted);
    /// The id of the term that a parent stands for: as written, else in another case or by name.
    std::string idOfParent(std::string_view stated);
    void linkTerms();

    LineReader& m_file;
    std::span<const ColumnChoice> m_chosen;
    OntologyBuilder& m_builder;
    Cells m_header;
    std::vector<TableRow> m_rows;
    std::vector<ColumnRole> m_roles;
    QHash<QString, std::string_view> m_idOfKey; ///< Empty for a key that several terms share.
    bool m_knowsEveryKey = false;
    std::set<std::pair<Symbol, std::string_view>> m_synonyms;
};

void ParentTableParser::forEachRow(const std::function<void(const TableRow&)>& visit) const
{
    constexpr std::size_t lookAhead = 8;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        m_file.progress().throwIfCancelled(row);
        const TableRow& coming = m_rows[std::min(row + lookAhead, m_rows.size() - 1)];
        m_builder.prefetchId(cell(coming, Child));
        m_builder.prefetchId(cell(coming, Parent));
        visit(m_rows[row]);
    }
}

void ParentTableParser::readRows()
{
    const TableSample sample(m_file.head());
    char delimiter = sample.likelyDelimiter();
    const auto header = findParentTableHeader(sample, delimiter);
    m_header = header ? header->cells : Cells();
    TableRow row;
    for (TableRows rows(m_file, delimiter); rows.next(row);) {
        if (row.isComment() || row.cells == m_header) {
            continue;
        }
        if (header && row.line < header->line) {
            m_file.note(row.line, tr("taken as a title or header, not as data."));
        } else {
            m_roles.resize(std::max(m_roles.size(), row.cells.size()));
            m_rows.push_back({row.cells, row.line, {}});
        }
    }
    if (m_rows.empty()) {
        m_file.fail(0, tr("this table has no rows."));
    }
}

/// Without known headings, a leading row is a title if no other row shares a word with it.
void ParentTableParser::dropTitles()
{
    QHash<QString, int> occurrences;
    const auto recurs = [&](const std::string& text) {
        for (const TableRow& row : occurrences.isEmpty() ? m_rows : std::span<TableRow>()) {
            for (const std::string& other : row.cells) {
                ++occurrences[nameKey(other)];
            }
        }
        return !text.empty() && occurrences.value(nameKey(text)) > 1;
    };
    const auto isLinked = [&](const TableRow& row) {
        return std::ranges::any_of(row.cells, looksLikeId) ||
               std::ranges::any_of(row.cells, recurs);
    };
    const auto leading = std::span(m_rows).first(std::min(m_rows.size(), mostTitleRows));
    const std::size_t titles = std::ranges::find_if(leading, isLinked) - leading.begin();
    if (titles == leading.size()) {
        return;
    }
    for (const TableRow& row : leading.first(titles)) {
        m_header = row.cells;
        m_file.note(row.line, tr("taken as a title or header, not as data."));
    }
    m_rows.erase(m_rows.begin(), m_rows.begin() + titles);
}

void ParentTableParser::findIds(std::size_t first)
{
    const std::size_t headed = columnOf(m_roles, Child);
    if (headed != npos && m_roles.size() == 2) {
        return;
    }
    const std::size_t named = columnNamedByParents(m_rows, m_roles, first);
    // Parents that are given by name are found through the names.
    if (named == npos || named == headed || m_roles[named] == Name) {
        return;
    }
    const auto distinctIn = [this](std::size_t column) {
        std::set<std::string_view> values;
        for (const TableRow& row :
             std::span(m_rows).first(std::min<std::size_t>(m_rows.size(), 1000))) {
            values.insert(cellAt(row.cells, column));
        }
        return values.size();
    };
    // In a list of edges the parents may have no rows, and then match some number by chance.
    if (headed != npos && (plainHeading(cellAt(m_header, headed)).starts_with("child") ||
                           distinctIn(named) < distinctIn(headed))) {
        return;
    }
    if (headed != npos) {
        m_roles[headed] =
            columnOf(m_roles, Name) == npos && plainHeading(cellAt(m_header, headed)) != "id"
                ? Name
                : Ignored;
    }
    m_roles[named] = Child;
}

void ParentTableParser::guessColumns(std::size_t first)
{
    if (std::ranges::any_of(
            m_rows, [first](const TableRow& row) { return filledCount(row.cells) > first + 2; }) ||
        m_roles.size() < first + 2 || !m_chosen.empty()) {
        ReadingQuestion question =
            columnQuestion(FileFormat::ParentTable, m_header, m_rows, m_roles);
        question.cause =
            tr("it is not clear which column holds the terms, and which their parents.");
        throw ChoiceNeeded(m_file.name(), m_rows.front().line, question,
                           tr("Say which with --columns child=COLUMN,parent=COLUMN."));
    }
    const std::size_t child = likelyChildColumn(m_rows, first);
    const std::size_t parent = child == first ? first + 1 : first;
    m_roles[child] = Child;
    m_roles[parent] = Parent;
    m_file.note(0, tr("no heading names the parents, so column %1 is read as the children "
                      "and column %2 as their parents.")
                       .arg(child + 1)
                       .arg(parent + 1));
}

std::vector<std::string_view> ParentTableParser::parentsIn(const TableRow& row) const
{
    const std::string_view text = cell(row, Parent);
    const auto isTerm = [this](std::string_view id) {
        return looksLikeId(id) || m_builder.isDeclared(id);
    };
    if (m_builder.isDeclared(text)) {
        return {text};
    }
    for (const char* separators : {"|;,", "|;, "}) {
        if (auto parts = partsOf(text, separators); std::ranges::all_of(parts, isTerm)) {
            return parts;
        }
    }
    std::vector<std::string_view> parts = partsOf(text, "|");
    std::erase_if(parts, [](std::string_view part) {
        const std::string lowered = asciiLowered(part);
        return isPlaceholder(part) || lowered == "na" || lowered == "nan" || lowered == "none";
    });
    return parts;
}

void ParentTableParser::describeTerm(const TableRow& row)
{
    const Symbol term = m_builder.declareTerm(shortId(cell(row, Child)));
    for (const auto& [role, set] : {std::pair(Name, &OntologyBuilder::setName),
                                    std::pair(Definition, &OntologyBuilder::setDefinition),
                                    std::pair(Namespace, &OntologyBuilder::setNamespace)}) {
        if (!cell(row, role).empty()) {
            (m_builder.*set)(term, cell(row, role));
        }
    }
    for (const std::string_view synonym : partsOf(cell(row, Synonyms), "|")) {
        // A term with several parents may have a row for each.
        if (m_synonyms.emplace(term, synonym).second) {
            m_builder.addSynonym(term, synonym, SynonymScope::Exact);
        }
    }
    if (isAffirmative(cell(row, Obsolete))) {
        m_builder.markObsolete(term);
    }
}

void ParentTableParser::learnKeys(const QString& wanted)
{
    for (const TableRow& row : m_rows) {
        m_file.progress().throwIfCancelled();
        const std::string_view id = cell(row, Child);
        for (const std::string_view spelling : {id, cell(row, Name)}) {
            if (const QString key = nameKey(spelling);
                !key.isEmpty() && (m_knowsEveryKey || key == wanted)) {
                m_idOfKey.insert(key, m_idOfKey.value(key, id) == id ? id : "");
            }
        }
    }
}

std::string ParentTableParser::idOfParent(std::string_view stated)
{
    if (m_builder.isDeclared(shortId(stated))) {
        return shortId(stated);
    }
    const QString key = nameKey(stated);
    if (!m_knowsEveryKey && !m_idOfKey.contains(key)) {
        // Mostly only the root has no row, and one key is far less to remember than all.
        m_knowsEveryKey = !m_idOfKey.isEmpty();
        learnKeys(key);
    }
    // A root that has no row keeps its first spelling.
    const std::string_view id = m_idOfKey.value(key, stated);
    m_idOfKey.insert(key, id);
    return shortId(id.empty() ? stated : id);
}

void ParentTableParser::dropUnusableRows()
{
    std::set<std::string, std::less<>> loneWords;
    for (const TableRow& row : m_rows) {
        if (row.cells.size() == 1 && !looksLikeId(row.cells.front())) {
            loneWords.insert(row.cells.front());
        }
    }
    for (const TableRow& row : loneWords.empty() ? std::span<TableRow>() : m_rows) {
        for (const std::string_view parent : partsOf(cell(row, Parent), "|")) {
            loneWords.erase(std::string(parent));
        }
    }
    std::erase_if(m_rows, [&](const TableRow& row) {
        if (!m_header.empty() && filledCount(row.cells) > m_header.size()) {
            m_file.note(row.line, tr("skipped, since it has more cells than the header."));
        } else if (cell(row, Child).empty() ||
                   (row.cells.size() == 1 && loneWords.contains(row.cells.front()))) {
            m_file.note(row.line, tr("skipped, since it is not a term with its parents."));
        } else {
            return isBuiltInClass(cell(row, Child));
        }
        return true;
    });
}

void ParentTableParser::linkTerms()
{
    // A list of edges has no row for its roots. A table that has one declares every term.
    bool declaresRoots = false;
    forEachRow([&](const TableRow& row) {
        declaresRoots |= !isAffirmative(cell(row, Obsolete)) &&
                         std::ranges::all_of(parentsIn(row), isBuiltInClass);
    });
    forEachRow([&](const TableRow& row) {
        std::string relation = asciiLowered(cell(row, Relation));
        std::ranges::replace(relation, ' ', '_');
        const bool isA = relation.empty() || ontologyRoleOf(relation) == Parent ||
                         relation.ends_with("subclassof");
        for (const std::string_view stated : parentsIn(row)) {
            const std::string parent = idOfParent(stated);
            if (isBuiltInClass(parent)) {
                continue;
            }
            if (!declaresRoots) {
                m_builder.declareTerm(parent);
            }
            m_builder.addLink(
                m_builder.declareTerm(shortId(cell(row, Child))),
                isA ? std::string(isARelation)
                    : (looksLikeId(relation) ? shortId(cell(row, Relation)) : relation),
                parent, row.line);
        }
    });
}

ReadingQuestion ParentTableParser::parse()
{
    readRows();
    if (m_header.empty()) {
        dropTitles();
    }
    alignWithRowNames(m_header, m_rows);
    const std::size_t first = hasRowNumbers(m_header, m_rows) ? 1 : 0;
    const std::size_t width = std::max(m_roles.size(), m_header.size());
    m_roles = parentTableRoles(m_header);
    m_roles.resize(width);
    for (const ColumnChoice& choice : m_chosen) {
        std::ranges::replace(m_roles, choice.role, Ignored);
        m_roles[findColumn(choice, m_header, width, m_file)] = choice.role;
    }
    if (columnOf(m_roles, Parent) != npos &&
        std::ranges::count(m_chosen, Child, &ColumnChoice::role) == 0) {
        findIds(first);
    }
    if (columnOf(m_roles, Child) == npos || columnOf(m_roles, Parent) == npos) {
        m_roles.assign(width, Ignored);
        guessColumns(first);
    }
    ReadingQuestion question = columnQuestion(FileFormat::ParentTable, m_header, m_rows, m_roles);
    dropUnusableRows();
    forEachRow([this](const TableRow& row) { describeTerm(row); });
    linkTerms();
    return question;
}

} // namespace

void readParentTable(OntologyReading& reading)
{
    reading.question = ParentTableParser(*reading.file, reading.columns, reading.draft).parse();
}

} // namespace termfield
