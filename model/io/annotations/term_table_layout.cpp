// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/term_table_layout.h"

#include "model/core/strings.h"
#include "model/io/tables/headings.h"

namespace termfield {
namespace {

using enum ColumnRole;
using Columns = std::vector<std::size_t>;

/// In how many of the sampled rows a column has cells of each kind.
struct ColumnProfile {
    std::size_t filled = 0;
    std::size_t ids = 0;
    std::size_t names = 0;
    std::size_t lostIds = 0; ///< Of the ontology's kind, but not in it.
    std::size_t lists = 0;
    std::size_t numbers = 0;
    std::size_t evidenceCodes = 0;
    std::size_t qualifiers = 0;
    std::set<std::string_view> distinct;
    std::optional<ColumnRole> heading;

    void add(std::string_view cell, const TermCell& found);
    std::size_t terms() const { return ids + names; }
};

bool isQualifier(std::string_view cell)
{
    constexpr std::array starts{
        "NOT|",    "NOT ",         "enables",          "involved_in",    "located_in",
        "part_of", "is_active_in", "acts_upstream_of", "contributes_to", "colocalizes_with"};
    return cell == "NOT" || std::ranges::any_of(starts, [cell](const char* start) {
               return cell.starts_with(start);
           });
}

void ColumnProfile::add(std::string_view cell, const TermCell& found)
{
    ++filled;
    if (found.ids + found.names > 0) {
        ++(found.ids > 0 ? ids : names);
    }
    lostIds += found.ids + found.names + found.foreign == 0 ? 1 : 0;
    lists += found.terms.size() > 1 ? 1 : 0;
    numbers += isDigits(cell.substr(0, 1)) && (hasOnlyNumerals(cell) || parseCount(cell)) ? 1 : 0;
    evidenceCodes += isEvidenceCode(cell) ? 1 : 0;
    qualifiers += isQualifier(cell) ? 1 : 0;
    distinct.insert(cell);
}

class LayoutDetector
{
    Q_DECLARE_TR_FUNCTIONS(LayoutDetector)

public:
    LayoutDetector(LineReader& file, TermFinder& finder, const TermTableChoices& choices)
        : m_file(file), m_choices(choices), m_layout{frameTermTable(file, finder, choices.columns)},
          m_finder(m_layout.knowsTerms ? finder : m_shapes)
    {
    }

    TermTableLayout detect() &&;

private:
    void profileColumns();
    void chooseTermColumn();
    void addFurtherTermColumns();
    void chooseDescribingColumns();
    void chooseSubjectColumn();
    std::size_t chooseAmong(const Columns& candidates);
    bool holdsCounts(std::size_t column);
    void detectObjectLists();
    void ignoreTheRest();
    bool isWorthKeeping(std::size_t column) const;

    template <typename Predicate>
    Columns openColumns(const Predicate& predicate) const;
    bool has(ColumnRole role) const { return m_layout.columnOf(role) < m_layout.roles.size(); }
    bool isUsuallyFilled(const ColumnProfile& column) const
    {
        return 2 * column.filled > m_profiles[m_layout.columnOf(Term)].filled;
    }
    bool termsAreDistinct() const;
    ReadingQuestion question() const;
    [[noreturn]] void ask(const QString& cause, const QString& option) const;

    LineReader& m_file;
    const TermTableChoices& m_choices;
    TermFinder m_shapes{nullptr};
    TermTableLayout m_layout;
    TermFinder& m_finder;
    std::vector<ColumnProfile> m_profiles;
};

template <typename Predicate>
Columns LayoutDetector::openColumns(const Predicate& predicate) const
{
    Columns columns;
    for (std::size_t column = 0; column < m_profiles.size(); ++column) {
        if (!m_layout.roles[column] && predicate(m_profiles[column])) {
            columns.push_back(column);
        }
    }
    return columns;
}

ReadingQuestion LayoutDetector::question() const
{
    std::vector<ColumnRole> roles;
    for (std::size_t column = 0; column < m_profiles.size(); ++column) {
        const ColumnProfile& profile = m_profiles[column];
        const bool hasStrayTerms =
            profile.terms() > 0 && 2 * profile.filled <= m_layout.rows.size();
        roles.push_back(m_layout.roles[column].value_or(hasStrayTerms ? Term : Ignored));
    }
    ReadingQuestion asked =
        columnQuestion(FileFormat::Table, m_layout.header, m_layout.rows, roles);
    asked.objects = m_layout.objects;
    return asked;
}

void LayoutDetector::ask(const QString& cause, const QString& option) const
{
    ReadingQuestion asked = question();
    asked.cause = cause;
    throw ChoiceNeeded(m_file.name(), m_layout.rows.front().line, asked, option);
}

void LayoutDetector::profileColumns()
{
    m_profiles.resize(m_layout.header.size());
    for (const TableRow& row : m_layout.rows) {
        m_profiles.resize(std::max(m_profiles.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (const std::string& cell = row.cells[column]; !cell.empty()) {
                m_profiles[column].add(cell, m_finder.find(cell));
            }
        }
    }
    for (std::size_t column = 0; column < m_layout.header.size(); ++column) {
        m_profiles[column].heading = annotationRoleOf(m_layout.header[column]);
    }
    m_layout.roles.resize(m_profiles.size());
}

void LayoutDetector::chooseTermColumn()
{
    const auto score = [this](std::size_t column) {
        const ColumnProfile& profile = m_profiles[column];
        const bool isCommon = 2 * profile.terms() > m_layout.rows.size();
        const bool isOther = profile.heading == Object || profile.heading == Count;
        // Without an ontology the objects may look like ids too, and usually come first.
        const std::size_t place = m_finder.hasOntology() ? m_profiles.size() - column : column;
        return std::tuple(isCommon, !isOther, isCommon && profile.ids > profile.names,
                          profile.heading == Term, profile.terms(), place);
    };
    const Columns columns = openColumns(
        [](const ColumnProfile& column) { return column.terms() > 0 || column.heading == Term; });
    if (columns.empty()) {
        ask(tr("no column holds terms of the ontology."),
            tr("Name it with --columns term=COLUMN."));
    }
    m_layout.roles[std::ranges::max(columns, {}, score)] = Term;
}

void LayoutDetector::addFurtherTermColumns()
{
    const std::size_t first = m_layout.columnOf(Term);
    const ColumnProfile& main = m_profiles[first];
    const auto stem = [this](std::size_t column) {
        return plainHeading(cellAt(m_layout.header, column)).substr(0, 4);
    };
    for (const std::size_t column : openColumns([](const ColumnProfile& one) {
             return one.terms() > 0 && 2 * (one.terms() + one.lostIds) > one.filled &&
                    one.heading != Object && one.heading != Count;
         })) {
        const std::size_t alike = std::ranges::count_if(m_layout.rows, [&](const TableRow& row) {
            const TermIndex term = m_finder.firstTermIn(cellAt(row.cells, first));
            return term != noTerm && term == m_finder.firstTermIn(cellAt(row.cells, column));
        });
        const bool isOfSameKind =
            (m_profiles[column].ids > m_profiles[column].names) == (main.ids > main.names);
        if (2 * alike > m_profiles[column].filled) {
            m_layout.roles[column] = Ignored;
        } else if (isOfSameKind && !m_choices.holdsCounts.value_or(false)) {
            m_layout.roles[column] = Term;
            // Under another heading they could be parents or slim terms, and not annotations.
            if (stem(column) != stem(first) || openColumns([this](const ColumnProfile& one) {
                                                   return isUsuallyFilled(one);
                                               }).empty()) {
                m_layout.roles[column].reset();
                ask(tr("two columns hold terms of the ontology, so it is not clear which to "
                       "count."),
                    tr("Say which, as in --columns object=1,term=2."));
            }
        }
    }
}

void LayoutDetector::chooseDescribingColumns()
{
    for (const std::size_t column : openColumns([](const ColumnProfile&) { return true; })) {
        const ColumnProfile& profile = m_profiles[column];
        std::optional<ColumnRole> role = profile.heading;
        if (!role && profile.filled > 0 && profile.evidenceCodes == profile.filled) {
            role = Evidence;
        } else if (!role && profile.filled > 0 && profile.qualifiers == profile.filled) {
            role = Qualifier;
        }
        const bool isOnlyCandidate = !has(Object) && !has(Count) && isUsuallyFilled(profile) &&
                                     openColumns([this](const ColumnProfile& one) {
                                         return isUsuallyFilled(one);
                                     }).size() == 1;
        if (role && role != Object && role != Term && role != Count && !isOnlyCandidate) {
            m_layout.roles[column] = role == Name || has(*role) ? Ignored : role;
        }
    }
}

bool LayoutDetector::termsAreDistinct() const
{
    const ColumnProfile& terms = m_profiles[m_layout.columnOf(Term)];
    return terms.distinct.size() == terms.filled && terms.lists == 0 &&
           std::ranges::count(m_layout.roles, Term) == 1;
}

std::size_t LayoutDetector::chooseAmong(const Columns& candidates)
{
    const auto headed = [&](ColumnRole role) {
        Columns columns;
        std::ranges::copy_if(candidates, std::back_inserter(columns), [&](std::size_t column) {
            return m_profiles[column].heading == role;
        });
        return columns;
    };
    Columns likely = m_choices.holdsCounts.value_or(false) ? Columns() : headed(Object);
    likely = likely.empty() && m_choices.holdsCounts.value_or(true) ? headed(Count) : likely;
    likely = likely.empty() ? candidates : likely;

    // An id and a symbol that always go together are the same objects; a row number is none.
    const auto agreesWithFirst = [&](std::size_t column) {
        std::set<std::pair<std::string_view, std::string_view>> pairs;
        for (const TableRow& row : m_layout.rows) {
            pairs.emplace(cellAt(row.cells, likely.front()), cellAt(row.cells, column));
        }
        return m_profiles[column].heading == Object &&
               pairs.size() == m_profiles[column].distinct.size() &&
               pairs.size() == m_profiles[likely.front()].distinct.size();
    };
    if (likely.size() > 1 && !std::ranges::all_of(likely, agreesWithFirst)) {
        m_layout.roles[likely.front()] = Object;
        const auto columns = std::ranges::count_if(
            m_profiles, [this](const ColumnProfile& one) { return isUsuallyFilled(one); });
        ask(tr("this table has %1 columns, so it is not clear which holds the objects.")
                .arg(columns),
            tr("Say which, as in --columns object=%1,term=%2. For GMT, give --annotations-as gmt.")
                .arg(likely.front() + 1)
                .arg(m_layout.columnOf(Term) + 1));
    }
    return likely.front();
}

bool LayoutDetector::holdsCounts(std::size_t column)
{
    const ColumnProfile& profile = m_profiles[column];
    if (m_choices.holdsCounts) {
        return *m_choices.holdsCounts;
    }
    if (profile.heading == Count || 10 * profile.numbers < 8 * profile.filled) {
        return profile.heading == Count && profile.numbers > 0;
    }
    // In annotations a term comes again and again; in counts it has one row.
    const bool isObjectHeading =
        profile.heading == Object && !plainHeading(m_layout.header[column]).ends_with('s');
    if (isObjectHeading || !termsAreDistinct()) {
        return false;
    }
    // Gene numbers before their terms are the plainest table of all. But "uniq -c" writes counts
    // there, among which small numbers and ties are common.
    const bool hasTiesAndSmallNumbers =
        profile.distinct.size() < profile.filled &&
        std::ranges::any_of(
            profile.distinct, [](std::string_view number) { return number.size() == 1; });
    if (column < m_layout.columnOf(Term) && !m_layout.statedObjects) {
        if (hasTiesAndSmallNumbers && profile.filled >= 10) {
            ask(tr("each term has one row and a number, which could be a count or an object."),
                tr("For counts give --columns count=%1 and --objects N; for objects give --columns "
                   "object=%1.")
                    .arg(column + 1));
        }
        m_file.note(
            0,
            tr("its numbers are read as objects. If they are counts, head their column “count”."));
        return false;
    }
    if (!m_layout.objects) {
        m_layout.roles[column] = Count;
        ask(tr("each term has one row and a number, which could be a count or an object."),
            tr("For counts give the number of objects with --objects N; for objects give --columns "
               "object=%1.")
                .arg(column + 1));
    }
    m_file.note(
        0, tr("its numbers are read as counts. If they are objects, head their column “object”."));
    return true;
}

void LayoutDetector::chooseSubjectColumn()
{
    Columns candidates =
        openColumns([this](const ColumnProfile& one) { return isUsuallyFilled(one); });
    // pandas and R number the rows in a first column without a heading.
    if (candidates.size() > 1 && candidates.front() == 0 && !m_layout.header.empty() &&
        m_layout.header.front().empty() &&
        m_profiles.front().numbers == m_profiles.front().filled) {
        m_layout.roles.front() = Ignored;
        candidates.erase(candidates.begin());
    }
    if (candidates.empty()) {
        candidates = openColumns([](const ColumnProfile& one) { return one.filled > 0; });
    }
    if (candidates.empty()) {
        m_file.fail(m_layout.rows.front().line,
                    tr("this lists terms, but no object or count beside them."));
    }
    const std::size_t column = chooseAmong(candidates);
    m_layout.roles[column] = holdsCounts(column) ? Count : Object;
}

void LayoutDetector::detectObjectLists()
{
    // A comma in every object's name would give each the same number of parts.
    std::set<std::size_t> lengths;
    for (const std::string_view cell : m_profiles[m_layout.columnOf(Object)].distinct) {
        lengths.insert(partsOf(cell, ",;|").size());
    }
    const bool isPlural =
        plainHeading(cellAt(m_layout.header, m_layout.columnOf(Object))).ends_with('s');
    m_layout.listsObjects =
        termsAreDistinct() && !lengths.empty() && *lengths.rbegin() > 1 &&
        (isPlural || (lengths.size() > 1 && m_layout.columnOf(Term) < m_layout.columnOf(Object)));
    if (m_layout.listsObjects) {
        m_file.note(
            0, tr("column %1 is read as lists of objects.").arg(m_layout.columnOf(Object) + 1));
    }
}

/// Whether rows can be grouped by the column. Titles, scores and the terms' own names cannot.
bool LayoutDetector::isWorthKeeping(std::size_t column) const
{
    const ColumnProfile& profile = m_profiles[column];
    const std::size_t objects =
        has(Object) ? m_profiles[m_layout.columnOf(Object)].distinct.size() : profile.filled;
    const bool isUnique = objects >= 50 && 20 * profile.distinct.size() > 19 * objects;
    const std::string_view heading = cellAt(m_layout.header, column);
    return !heading.empty() && !isUnique && 2 * profile.terms() <= profile.filled &&
           std::ranges::none_of(m_layout.further, [&](const auto& kept) {
               return equalIgnoringCase(kept.second, heading);
           });
}

void LayoutDetector::ignoreTheRest()
{
    QStringList ignored;
    for (const std::size_t column : openColumns([](const ColumnProfile&) { return true; })) {
        const std::string_view heading = cellAt(m_layout.header, column);
        if (!heading.empty() || isUsuallyFilled(m_profiles[column]) || !m_choices.columns.empty()) {
            m_layout.roles[column] = Ignored;
            if (isWorthKeeping(column)) {
                // Options take HEADING=VALUE.
                std::ranges::replace(m_layout.further.emplace_back(column, heading).second, '=',
                                     '-');
            } else if (m_choices.columns.empty() && m_profiles[column].filled > 0 &&
                       ignored.size() < 10) {
                ignored << (heading.empty() ? QString::number(column + 1) : excerpt(heading));
            }
        }
    }
    if (!ignored.isEmpty()) {
        m_file.note(0, tr("these columns are not used: %1.").arg(ignored.join(u", ")));
    }
}

TermTableLayout LayoutDetector::detect() &&
{
    profileColumns();
    m_layout.objects = m_choices.objects ? m_choices.objects : m_layout.statedObjects;
    for (const ColumnChoice& choice : m_choices.columns) {
        m_layout.roles[findColumn(choice, m_layout.header, m_profiles.size(), m_file)] =
            choice.role;
    }
    if (!has(Term)) {
        chooseTermColumn();
        if (m_finder.hasOntology()) {
            addFurtherTermColumns();
        }
    }
    chooseDescribingColumns();
    if (!has(Object) && !has(Count)) {
        chooseSubjectColumn();
    }
    if (std::ranges::count(m_layout.roles, Object) + std::ranges::count(m_layout.roles, Count) >
        1) {
        ask(tr("a table has one column of objects, or one of counts."),
            tr("Name only one in --columns."));
    }
    if (!has(Count)) {
        m_layout.objects.reset();
        detectObjectLists();
    } else if (!m_layout.objects) {
        ask(tr("counts do not show how many objects there are."),
            tr("Give that number with --objects N, or on a line “# objects: N” above the table."));
    }
    ignoreTheRest();
    m_layout.question = question();
    return std::move(m_layout);
}

} // namespace

TermTableLayout detectTermTable(LineReader& file, TermFinder& finder,
                                const TermTableChoices& choices)
{
    return LayoutDetector(file, finder, choices).detect();
}

} // namespace termfield
