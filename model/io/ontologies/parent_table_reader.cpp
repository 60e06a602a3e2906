// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/ontologies/iris.h"
#include "model/io/ontologies/parent_table_layout.h"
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
    ParentTableParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_builder(draft.builder())
    {
        m_builder.setKind(Ontology::Kind::Table);
    }

    ReadingQuestion parse(std::span<const ColumnChoice> chosen);

private:
    std::string_view cell(const TableRow& row, ColumnRole role) const
    {
        const std::string_view text = cellAt(row.cells, columnOf(m_roles, role));
        return text == "NA" && role != Child && role != Parent ? std::string_view() : text;
    }
    /// Visits each row, and prefetches the ids of the rows to come.
    void forEachRow(const std::function<void(const TableRow&)>& visit) const;
    std::vector<std::string_view> parentsIn(const TableRow& row) const;
    std::vector<std::string_view> parentsInCell(std::string_view text) const;
    void describeTerm(const TableRow& row);
    void dropUnusableRows();
    void learnKeys(const QString& wanted);
    /// The id of the term that a parent stands for: as written, else in another case or by name.
    std::string idOfParent(std::string_view stated);
    void linkTerms();

    LineReader& m_file;
    OntologyBuilder& m_builder;
    TableFrame m_table =
        frameParentTable(m_file.head()); ///< With all the rows, once they are read.
    std::vector<ColumnRole> m_roles;
    QHash<QString, std::string_view> m_idOfKey; ///< Empty for a key that several terms share.
    bool m_knowsEveryKey = false;
    bool m_listsEdges = false; ///< Rather than terms, each with its id or its name.
    std::set<std::pair<Symbol, std::string_view>> m_synonyms;
};

void ParentTableParser::forEachRow(const std::function<void(const TableRow&)>& visit) const
{
    constexpr std::size_t lookAhead = 8;
    for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
        m_file.progress().throwIfCancelled(row);
        const TableRow& coming = m_table.rows[std::min(row + lookAhead, m_table.rows.size() - 1)];
        m_builder.prefetchId(cell(coming, Child));
        m_builder.prefetchId(cell(coming, Parent));
        visit(m_table.rows[row]);
    }
}

std::vector<std::string_view> ParentTableParser::parentsIn(const TableRow& row) const
{
    std::vector<std::string_view> parents;
    for (std::size_t column = 0; column < m_roles.size(); ++column) {
        if (m_roles[column] == Parent) {
            std::ranges::copy(parentsInCell(cellAt(row.cells, column)),
                              std::back_inserter(parents));
        }
    }
    return parents;
}

std::vector<std::string_view> ParentTableParser::parentsInCell(std::string_view text) const
{
    text = m_builder.isDeclared(text) ? text : withoutPointZero(text);
    const auto isTerm = [this](std::string_view id) {
        return looksLikeId(id) || m_builder.isDeclared(id);
    };
    if (m_builder.isDeclared(text)) {
        return {text};
    }
    // Databases write these for no parent. But in a bare list of edges, 0 may be the root.
    if (text == "-1" || (text == "0" && !m_listsEdges)) {
        return {};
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
    for (const TableRow& row : m_table.rows) {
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
    for (const TableRow& row : m_table.rows) {
        if (row.cells.size() == 1 && !looksLikeId(row.cells.front())) {
            loneWords.insert(row.cells.front());
        }
    }
    for (const TableRow& row : loneWords.empty() ? std::span<TableRow>() : m_table.rows) {
        for (const std::string_view parent : partsOf(cell(row, Parent), "|")) {
            loneWords.erase(std::string(parent));
        }
    }
    std::erase_if(m_table.rows, [&](const TableRow& row) {
        if (!m_table.header.empty() && filledCount(row.cells) > m_table.header.size()) {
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

ReadingQuestion ParentTableParser::parse(std::span<const ColumnChoice> chosen)
{
    m_table.rows.clear();
    TableRow row;
    for (TableRows rows(m_file, m_table); rows.next(row);) {
        m_table.rows.push_back({row.cells, row.line, {}});
    }
    if (m_table.rows.empty()) {
        m_file.fail(0, tr("this table has no rows."));
    }
    m_roles = parentTableRoles(m_table, chosen, m_file);
    ReadingQuestion question = columnQuestion(FileFormat::ParentTable, m_table, m_roles);
    dropUnusableRows();
    const std::size_t ids = columnOf(m_roles, Child);
    const std::string heading = plainHeading(cellAt(m_table.header, ids));
    m_listsEdges = columnOf(m_roles, Name) == npos &&
                   (heading.starts_with("child") || !heading.ends_with("id"));
    // Beside 1.1, an id 1.0 is meant as it is written.
    if (std::ranges::all_of(m_table.rows, [&](const TableRow& one) {
            return withoutPointZero(one.cells[ids]) != one.cells[ids];
        })) {
        for (TableRow& one : m_table.rows) {
            one.cells[ids].resize(withoutPointZero(one.cells[ids]).size());
        }
    }
    forEachRow([this](const TableRow& one) { describeTerm(one); });
    linkTerms();
    return question;
}

} // namespace

void readParentTable(OntologyReading& reading)
{
    reading.question = ParentTableParser(*reading.file, reading.draft).parse(reading.columns);
}

} // namespace termfield
