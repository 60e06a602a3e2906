// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/term_table_layout.h"

#include "model/core/strings.h"
#include "model/io/annotations/column_profile.h"
#include "model/io/tables/headings.h"

namespace termfield {
namespace {

using enum ColumnRole;
using Columns = std::vector<std::size_t>;

class LayoutDetector
{
    Q_DECLARE_TR_FUNCTIONS(LayoutDetector)

public:
    LayoutDetector(LineReader& file, TermFinder& finder, const TermTableChoices& choices)
        : m_file(file), m_choices(choices), m_layout{frameTermTable(file, finder, choices.columns)},
          m_finder(m_layout.knowsTerms ? finder : m_shapes),
          m_profiles(profileColumns(m_layout.header, m_layout.rows, m_finder))
    {
    }

    TermTableLayout detect() &&;

private:
    void chooseTermColumn();
    void weighFurtherTerms(std::size_t column);
    void chooseDescribingColumns();
    void chooseSubjectColumn();
    std::size_t chooseAmongHeaded(Columns headed);
    std::size_t onlyColumnLeft();
    [[noreturn]] void askForObjects(const Columns& candidates);
    QString titleOf(std::size_t column) const;
    bool holdsCounts(std::size_t column);
    void detectObjectLists();
    void ignoreTheRest(bool wasChosen);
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

QString LayoutDetector::titleOf(std::size_t column) const
{
    const std::string_view heading = m_profiles[column].heading;
    return heading.empty() ? QString::number(column + 1) : excerpt(heading);
}

void LayoutDetector::chooseTermColumn()
{
    const auto score = [this](std::size_t column) {
        const ColumnProfile& profile = m_profiles[column];
        const bool isCommon = 2 * profile.terms() > m_layout.rows.size();
        const bool isOther = profile.role == Object || profile.role == Count;
        // Without an ontology the objects may look like ids too, and usually come first.
        const std::size_t place = m_finder.hasOntology() ? m_profiles.size() - column : column;
        return std::tuple(
            !namesRelatedTerms(profile.heading), profile.role == Term && profile.ids > 0, isCommon,
            m_finder.hasOntology() && profile.ids > profile.names, !isOther,
            !profile.role || profile.role == Term, profile.role == Term, profile.terms(), place);
    };
    const Columns columns = openColumns(
        [](const ColumnProfile& column) { return column.terms() > 0 || column.role == Term; });
    if (columns.empty()) {
        ask(tr("no column holds terms of the ontology."),
            tr("Name it with --columns term=COLUMN."));
    }
    m_layout.roles[std::ranges::max(columns, {}, score)] = Term;
    for (const std::size_t column : openColumns([this](const ColumnProfile& one) {
             return m_finder.hasOntology() && one.terms() > 0 &&
                    one.isMostly(one.terms() + one.lostIds) && one.role != Count;
         })) {
        weighFurtherTerms(column);
    }
}

/// A second column of terms may repeat the first, hold its parents, or hold more of the row's
/// terms.
void LayoutDetector::weighFurtherTerms(std::size_t column)
{
    const std::size_t first = m_layout.columnOf(Term);
    const ColumnProfile& main = m_profiles[first];
    const ColumnProfile& other = m_profiles[column];
    const TermColumns pair(m_layout.rows, first, column, m_finder);
    const bool isOfSameKind = (other.ids > other.names) == (main.ids > main.names);
    // In a mapping, the objects too are often called as their terms are, but less often than those.
    const bool spellsTerms =
        !isOfSameKind && 2 * pair.alike > pair.rows &&
        (other.ids > other.names ||
         std::ranges::max(m_profiles, {}, &ColumnProfile::names).names == other.names);
    if (pair.areCopies || namesRelatedTerms(other.heading) || spellsTerms) {
        m_layout.roles[column] = Ignored;
        return;
    }
    if (!isOfSameKind || other.role == Object || m_choices.holdsCounts.value_or(false)) {
        return;
    }
    m_layout.roles[column] = Term;
    const bool hasObjects =
        !openColumns([this](const ColumnProfile& one) { return isUsuallyFilled(one); }).empty();
    const auto stem = [](const ColumnProfile& one) {
        return plainHeading(one.heading).substr(0, 4);
    };
    if (hasObjects && isUsuallyFilled(other) &&
        (pair.secondHoldsAncestors ||
         TermColumns(m_layout.rows, column, first, m_finder).secondHoldsAncestors)) {
        const std::size_t parents = pair.secondHoldsAncestors ? column : first;
        m_layout.roles[parents] = Ignored;
        m_file.note(
            0, tr("column %1 holds ancestors of the terms, and is not counted.").arg(parents + 1));
    } else if (!hasObjects || (stem(other) != stem(main) && pair.shareNamespace)) {
        m_layout.roles[column].reset();
        ask(tr("two columns hold terms of the ontology, so it is not clear which to count."),
            tr("Say which with --columns term=COLUMN, once for each that counts."));
    }
}

void LayoutDetector::chooseDescribingColumns()
{
    const Columns open =
        openColumns([](const ColumnProfile& one) { return one.filled > 0 || one.role == Object; });
    const bool isSettled =
        has(Object) || has(Count) || std::ranges::any_of(open, [this](std::size_t column) {
            return m_profiles[column].role == Object || m_profiles[column].role == Count;
        });
    const auto leadsAlone = [&](std::size_t column) {
        return column == open[0] && column < m_layout.columnOf(Term) &&
               open[1] > m_layout.columnOf(Term);
    };
    for (const std::size_t column : openColumns([](const ColumnProfile& one) {
             return one.role && one.role != Object && one.role != Count;
         })) {
        const ColumnProfile& profile = m_profiles[column];
        // Papers, species and named things can be annotated themselves. Dates and codes cannot.
        const bool mayBeObjects = profile.role == Reference || profile.role == Taxon ||
                                  ontologyRoleOf(profile.heading) == Name;
        if (profile.role != Term &&
            (!mayBeObjects || isSettled || (open.size() > 1 && !leadsAlone(column)))) {
            m_layout.roles[column] =
                profile.role == Name || has(*profile.role) ? Ignored : profile.role;
        }
    }
}

bool LayoutDetector::termsAreDistinct() const
{
    const ColumnProfile& terms = m_profiles[m_layout.columnOf(Term)];
    return terms.distinct.size() == terms.filled && terms.lists == 0 &&
           std::ranges::count(m_layout.roles, Term) == 1;
}

void LayoutDetector::askForObjects(const Columns& candidates)
{
    QStringList titles;
    std::ranges::transform(
        std::span(candidates).first(std::min<std::size_t>(candidates.size(), 10)),
        std::back_inserter(titles), [this](std::size_t column) { return titleOf(column); });
    m_layout.roles[candidates.front()] = Object;
    ask(tr("it is not clear which holds the objects, of the columns %1.").arg(titles.join(u", ")),
        tr("Say which with --columns object=COLUMN. For GMT, give --annotations-as gmt."));
}

std::size_t LayoutDetector::chooseAmongHeaded(Columns headed)
{
    const auto isBareId = [this](std::size_t column) {
        return plainHeading(m_profiles[column].heading) == "id";
    };
    const auto holdsGenes = [this](std::size_t column) {
        return namesGenes(m_profiles[column].heading);
    };
    if (std::ranges::any_of(headed, holdsGenes)) {
        std::erase_if(headed, isBareId);
    }
    const std::size_t fullest = std::ranges::max(
        headed, {}, [this](std::size_t column) { return m_profiles[column].filled; });
    if (m_profiles[fullest].filled == 0) {
        ask(tr("the column “%1” should hold the objects, but it is empty.").arg(titleOf(fullest)),
            tr("If another column holds them, name it with --columns object=COLUMN."));
    }
    // An id and a symbol that always go together are the same objects.
    const auto agrees = [&](std::size_t column) {
        std::set<std::pair<std::string_view, std::string_view>> pairs;
        for (const TableRow& row : m_layout.rows) {
            pairs.emplace(cellAt(row.cells, fullest), cellAt(row.cells, column));
        }
        return column == fullest || (m_profiles[column].filled == 0 && holdsGenes(fullest)) ||
               (pairs.size() == m_profiles[column].distinct.size() &&
                pairs.size() == m_profiles[fullest].distinct.size());
    };
    if (std::ranges::all_of(headed, agrees)) {
        return fullest;
    }
    if (!std::ranges::all_of(headed, holdsGenes)) {
        askForObjects(headed);
    }
    m_file.note(0,
                tr("several columns name genes or their products. The objects are those of “%1”.")
                    .arg(titleOf(fullest)));
    return fullest;
}

std::size_t LayoutDetector::onlyColumnLeft()
{
    const std::size_t term = m_layout.columnOf(Term);
    // Blast2GO describes a sequence after its first term.
    if (m_layout.header.empty() && m_profiles.size() == 3 && term == 1 && !m_layout.roles[2] &&
        m_profiles[0].phrases == 0 && m_profiles[2].isMostly(m_profiles[2].phrases)) {
        m_layout.roles[2] = Ignored;
    }
    Columns left = openColumns([this](const ColumnProfile& one) {
        return isUsuallyFilled(one) && !one.isMostly(one.fractions);
    });
    if (left.size() > 1 && left.front() == 0 && hasRowNumbers(m_layout.header, m_layout.rows)) {
        m_layout.roles.front() = Ignored;
        left.erase(left.begin());
    }
    if (left.empty()) {
        left = openColumns([](const ColumnProfile& one) {
            return one.filled > 0 && !one.isMostly(one.fractions);
        });
    }
    if (left.empty()) {
        ask(tr("this lists terms, but no object or count beside them."),
            tr("If another column holds them, name it with --columns object=COLUMN."));
    }
    if (left.size() > 1) {
        askForObjects(left);
    }
    return left.front();
}

bool LayoutDetector::holdsCounts(std::size_t column)
{
    const ColumnProfile& profile = m_profiles[column];
    if (m_choices.holdsCounts) {
        return *m_choices.holdsCounts;
    }
    if (profile.role == Count || 10 * profile.numbers < 8 * profile.filled) {
        return profile.role == Count && profile.numbers > 0;
    }
    // In annotations a term comes again and again; in counts it has one row.
    const bool isObjectHeading =
        profile.role == Object && !plainHeading(profile.heading).ends_with('s');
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
    const Columns objects = openColumns([this](const ColumnProfile& one) {
        // A product is as often a gene's description.
        return one.role == Object && m_choices.holdsCounts != true &&
               plainHeading(one.heading) != "product";
    });
    const Columns counts = openColumns([this](const ColumnProfile& one) {
        return one.role == Count && one.filled > 0 && m_choices.holdsCounts != false;
    });
    if (objects.empty() && counts.size() > 1) {
        ask(tr("a table has one column of objects, or one of counts."),
            tr("Name only one in --columns."));
    }
    const std::size_t column = !objects.empty()
                                   ? chooseAmongHeaded(objects)
                                   : (counts.empty() ? onlyColumnLeft() : counts.front());
    m_layout.roles[column] = holdsCounts(column) ? Count : Object;
}

void LayoutDetector::detectObjectLists()
{
    const std::size_t column = m_layout.columnOf(Object);
    const ColumnProfile& profile = m_profiles[column];
    const bool isPlural = plainHeading(profile.heading).ends_with('s');
    // A slash is part of many other names, such as a paper's DOI.
    for (const std::string_view separators : {",;|", namesGenes(profile.heading) ? "/" : ""}) {
        // A comma in every object's name would give each the same number of parts.
        std::set<std::size_t> lengths;
        std::size_t lists = 0;
        for (const std::string_view cell : profile.distinct) {
            lists += *lengths.insert(partsOf(cell, separators).size()).first > 1 ? 1 : 0;
        }
        const bool follows = m_layout.columnOf(Term) < column;
        const bool areGenes = namesGenes(profile.heading) && follows;
        if ((areGenes && 2 * lists > profile.distinct.size()) ||
            (termsAreDistinct() && lists > 0 && (isPlural || (follows && lengths.size() > 1)))) {
            m_layout.objectSeparators = separators;
            m_file.note(0, tr("column %1 is read as lists of objects.").arg(column + 1));
            return;
        }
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

void LayoutDetector::ignoreTheRest(bool wasChosen)
{
    QStringList ignored;
    for (const std::size_t column : openColumns([](const ColumnProfile&) { return true; })) {
        const std::string_view heading = cellAt(m_layout.header, column);
        if (!heading.empty() || isUsuallyFilled(m_profiles[column]) || wasChosen) {
            m_layout.roles[column] = Ignored;
            if (isWorthKeeping(column)) {
                // Options take HEADING=VALUE.
                std::ranges::replace(m_layout.further.emplace_back(column, heading).second, '=',
                                     '-');
            } else if (!wasChosen && m_profiles[column].filled > 0 && ignored.size() < 10) {
                ignored << titleOf(column);
            }
        }
    }
    if (!ignored.isEmpty()) {
        m_file.note(0, tr("these columns are not used: %1.").arg(ignored.join(u", ")));
    }
}

TermTableLayout LayoutDetector::detect() &&
{
    m_layout.roles.resize(m_profiles.size());
    m_layout.objects = m_choices.objects ? m_choices.objects : m_layout.statedObjects;
    const auto& chosen = m_choices.columns.empty() ? m_layout.knownColumns : m_choices.columns;
    for (const ColumnChoice& choice : chosen) {
        m_layout.roles[findColumn(choice, m_layout.header, m_profiles.size(), m_file)] =
            choice.role;
    }
    if (!has(Term)) {
        chooseTermColumn();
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
    ignoreTheRest(!chosen.empty());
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
