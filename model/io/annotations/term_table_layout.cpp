// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/term_table_layout.h"

#include "model/core/strings.h"
#include "model/io/annotations/column_profile.h"

#include <cmath>
#include <ranges>

namespace termfield {
namespace {

using enum ColumnRole;
using Column = const ColumnProfile&;
using Columns = std::vector<std::reference_wrapper<const ColumnProfile>>;
using ColumnTest = std::function<bool(Column)>;

bool isFraction(std::string_view cell)
{
    const double value = QByteArrayView(cell).toDouble();
    return value > std::floor(value);
}

bool isNumber(std::string_view cell)
{
    return isDigits(cell.substr(0, 1)) && (hasOnlyNumerals(cell) || parseCount(cell));
}

bool isPlural(Column column)
{
    return plainHeading(column.heading).ends_with('s');
}

/// Keeps the columns that pass the test, unless none does.
void prefer(Columns& columns, const ColumnTest& test)
{
    if (std::ranges::any_of(columns, test)) {
        std::erase_if(columns, std::not_fn(test));
    }
}

/// Whether each value of one column always goes with the same value of the other.
bool goTogether(Column one, Column other)
{
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (const auto& [row, cell] : one.cells) {
        pairs.emplace(cell, other.cells.contains(row) ? other.cells.at(row) : "");
    }
    return pairs.size() == one.distinct.size() && pairs.size() == other.distinct.size();
}

/// Whether two columns are plainly parts of one list of terms.
bool belongTogether(Column one, Column other)
{
    return plainHeading(one.heading).substr(0, 4) == plainHeading(other.heading).substr(0, 4) ||
           (one.role == Term && other.role == Term && isPlural(one) && isPlural(other)) ||
           std::ranges::find_first_of(one.namespaces, other.namespaces) == one.namespaces.end();
}

/// Whether it holds something beside the objects and their terms, such as evidence or dates.
bool describesRows(Column one)
{
    return one.role && one.role != Object && one.role != Count && one.role != Term;
}

/// Blast2GO's .annot describes each sequence in words, on its first row.
bool describesSequences(Column one, Column sequences)
{
    const auto isPhrase = [](std::string_view cell) { return cell.find(' ') != npos; };
    return !one.role && !sequences.role && !sequences.isMostly(isPhrase) &&
           (one.isMostly(isPhrase) ||
            (one.filled() == sequences.distinct.size() && one.filled() < sequences.filled()));
}

class LayoutDetector
{
    Q_DECLARE_TR_FUNCTIONS(LayoutDetector)

public:
    LayoutDetector(LineReader& file, TermFinder& finder, const TermTableChoices& choices)
        : m_file(file), m_finder(finder), m_choices(choices),
          m_layout{frameTermTable(file, finder, choices.columns)},
          m_profiles(profileColumns(m_layout, finder))
    {
    }

    TermTableLayout detect() &&;

private:
    void chooseTermColumn();
    void weighFurtherTerms(Column other);
    Column chooseSubjectColumn();
    Column chooseAmongHeaded(Columns headed);
    Column onlyColumnLeft();
    bool holdsCounts(Column column);
    void detectObjectLists();
    void askIfOnlyACategory(Column left);
    void assignTheRest(bool wasChosen);
    bool isWorthKeeping(Column column) const;

    /// The columns that have no role yet, and pass the test.
    Columns openColumns(const ColumnTest& test) const;
    std::optional<ColumnRole>& roleOf(Column one) { return m_layout.roles[one.column]; }
    bool has(ColumnRole role) const { return m_layout.columnOf(role) != npos; }
    Column first(ColumnRole role) const { return m_profiles[m_layout.columnOf(role)]; }
    bool isUsuallyFilled(Column one) const { return 2 * one.filled() > first(Term).filled(); }
    bool termsAreDistinct() const;
    [[noreturn]] void ask(const QString& cause, const QString& option);
    [[noreturn]] void askForObjects(const Columns& candidates);

    LineReader& m_file;
    TermFinder& m_finder;
    const TermTableChoices& m_choices;
    TermTableLayout m_layout;
    std::vector<ColumnProfile> m_profiles;
};

Columns LayoutDetector::openColumns(const ColumnTest& test) const
{
    Columns columns;
    std::ranges::copy_if(m_profiles, std::back_inserter(columns),
                         [&](Column one) { return !m_layout.roles[one.column] && test(one); });
    return columns;
}

bool LayoutDetector::termsAreDistinct() const
{
    return first(Term).distinct.size() == first(Term).filled() && !first(Term).hasLists &&
           std::ranges::count(m_layout.roles, Term) == 1;
}

void LayoutDetector::ask(const QString& cause, const QString& option)
{
    assignTheRest(true);
    ReadingQuestion asked = m_layout.question();
    asked.cause = cause;
    throw ChoiceNeeded(m_file.name(), m_layout.rows.front().line, asked, option);
}

void LayoutDetector::askForObjects(const Columns& candidates)
{
    roleOf(candidates.front()) = Object;
    std::vector<std::size_t> columns;
    std::ranges::transform(candidates, std::back_inserter(columns), &ColumnProfile::column);
    ask(tr("it is not clear which holds the objects, of the columns %1.")
            .arg(columnNames(m_layout.header, columns)),
        m_layout.header.empty()
            ? tr("Say which with --columns object=COLUMN. For GMT, give --annotations-as gmt.")
            : tr("Say which with --columns object=COLUMN."));
}

void LayoutDetector::chooseTermColumn()
{
    Columns columns = openColumns([](Column one) {
        return one.terms() > 0 || one.role == Term || (!one.role && one.isMostly(looksLikeId));
    });
    if (columns.empty()) {
        ask(tr("no column holds terms of the ontology."),
            tr("Name it with --columns term=COLUMN."));
    }
    // A pipeline may find its first terms far down, while descriptions match terms' names by
    // chance.
    const auto awaitsTerms = [](Column one) {
        return one.filled() == 0 && namesOntology(one.heading);
    };
    if (std::ranges::any_of(columns, awaitsTerms)) {
        prefer(columns, [](Column one) { return one.ids > 0 || one.role == Term; });
    }
    prefer(columns, [](Column one) { return one.terms() > 0 || one.filled() == 0; });
    prefer(columns, [](Column one) { return !namesRelatedTerms(one.heading); });
    prefer(columns, [](Column one) { return one.role == Term && one.ids > 0; });
    prefer(columns, [this](Column one) { return 2 * one.terms() > m_layout.rows.size(); });
    prefer(columns, &ColumnProfile::holdsIds);
    prefer(columns, [](Column one) { return one.role == Term; });
    prefer(columns, [](Column one) { return !one.role; });
    // Objects that look like terms usually come first.
    roleOf(std::ranges::max(columns, {},
                            [](Column one) { return std::pair(one.terms(), one.column); })) = Term;
    for (Column other : openColumns([this](Column one) {
             return m_finder.hasOntology() && first(Term).filled() > 0 && one.terms() > 0 &&
                    one.role != Count && 2 * (one.terms() + one.lostIds) > one.filled();
         })) {
        weighFurtherTerms(other);
    }
    for (Column other : openColumns(awaitsTerms)) {
        roleOf(other) = namesRelatedTerms(other.heading) ? Ignored : Term;
    }
}

/// A second column of terms may name those of the first, repeat them, hold their parents, or hold
/// more of the row's terms.
void LayoutDetector::weighFurtherTerms(Column other)
{
    Column main = first(Term);
    const bool hasObjects =
        !openColumns([&](Column one) { return &one != &other && isUsuallyFilled(one); }).empty();
    const auto addsNothing = [&](Column one, Column rest) {
        return hasObjects && isUsuallyFilled(other) && shareImplied(one, rest, m_finder) == 1;
    };
    const auto leaveOut = [&](Column one) {
        roleOf(one) = Ignored;
        m_layout.impliedColumns.push_back(one.column);
        if (other.cells != main.cells) {
            m_file.note(
                0,
                tr("column %1 only repeats the terms or holds their ancestors, and is not counted.")
                    .arg(one.column + 1));
        }
    };
    if (namesRelatedTerms(other.heading) || other.role == Name) {
        roleOf(other) = Ignored;
    } else if (other.holdsIds() != main.holdsIds()) {
        // In a mapping, the objects too are often called as their terms are, but less often than
        // those.
        const auto hasMoreNames = [&](Column one) { return one.names > other.names; };
        if (shareImplied(other, main, m_finder) > 0.5 &&
            (other.holdsIds() || std::ranges::none_of(m_profiles, hasMoreNames))) {
            roleOf(other) = Ignored;
        }
    } else if (addsNothing(other, main)) {
        leaveOut(other);
    } else if (other.role == Object || m_choices.holdsCounts == true) {
        return;
    } else if (addsNothing(main, other)) {
        leaveOut(main);
        roleOf(other) = Term;
    } else if (hasObjects && belongTogether(main, other)) {
        roleOf(other) = Term;
    } else {
        ask(tr("two columns hold terms of the ontology, so it is not clear which to count."),
            tr("Say which with --columns term=COLUMN, once for each that counts."));
    }
}

Column LayoutDetector::chooseSubjectColumn()
{
    // A product is as often a gene's description.
    const Columns objects = openColumns([this](Column one) {
        return one.role == Object && m_choices.holdsCounts != true &&
               plainHeading(one.heading) != "product";
    });
    const Columns counts = openColumns([this](Column one) {
        return one.role == Count && one.filled() > 0 && m_choices.holdsCounts != false;
    });
    if (!objects.empty()) {
        return chooseAmongHeaded(objects);
    }
    return counts.size() == 1 ? counts.front().get() : onlyColumnLeft();
}

Column LayoutDetector::chooseAmongHeaded(Columns headed)
{
    const auto holdsGenes = [](Column one) { return namesGenes(one.heading); };
    if (std::ranges::any_of(headed, holdsGenes)) {
        std::erase_if(headed, [](Column one) { return plainHeading(one.heading) == "id"; });
    }
    // g:Profiler's "query" is the name of the whole list, and a gene has many transcripts.
    Column fullest = std::ranges::max(headed, {}, [](Column one) {
        return std::tuple(one.distinct.size() > 1, one.filled(),
                          plainHeading(one.heading).find("transcript") == npos);
    });
    if (fullest.filled() == 0) {
        ask(tr("the column “%1” should hold the objects, but it is empty.")
                .arg(excerpt(fullest.heading)),
            tr("If another column holds them, name it with --columns object=COLUMN."));
    }
    if (std::ranges::all_of(headed, [&](Column one) { return goTogether(fullest, one); })) {
        return fullest;
    }
    if (!std::ranges::all_of(headed, holdsGenes)) {
        askForObjects(headed);
    }
    m_file.note(0,
                tr("several columns name genes or their products. The objects are those of “%1”.")
                    .arg(excerpt(fullest.heading)));
    return fullest;
}

Column LayoutDetector::onlyColumnLeft()
{
    // Row names of more than three digits throughout may be gene numbers.
    const auto numbersRows = [this](Column one) {
        return one.column < m_layout.firstColumn &&
               std::ranges::min(one.distinct, {}, &std::string_view::size).size() < 4;
    };
    // Papers, species and named things can be annotated themselves. Dates, codes and scores cannot.
    Columns left = openColumns([&](Column one) {
        return one.filled() > 0 && !numbersRows(one) && !one.isMostly(isFraction) &&
               (!describesRows(one) || one.role == Reference || one.role == Taxon ||
                ontologyRoleOf(one.heading) == Name);
    });
    if (std::ranges::all_of(left, namesPlace, [](Column one) { return one.heading; })) {
        ask(tr("this lists terms, but no object or count beside them."),
            tr("If another column holds them, name it with --columns object=COLUMN."));
    }
    prefer(left, [this](Column one) {
        return !describesRows(one) ||
               (one.column == m_layout.firstColumn && first(Term).column == one.column + 1);
    });
    if (m_layout.header.empty() && m_profiles.size() == 3 && first(Term).column == 1 &&
        !m_layout.roles[2] && describesSequences(m_profiles[2], m_profiles[0])) {
        roleOf(m_profiles[2]) = Ignored;
        return m_profiles[0];
    }
    prefer(left, [this](Column one) { return isUsuallyFilled(one); });
    if (left.size() > 1) {
        askForObjects(left);
    }
    askIfOnlyACategory(left.front());
    return left.front();
}

/// A column with few values, such as a journal or a method, must not stand in for one with many.
void LayoutDetector::askIfOnlyACategory(Column left)
{
    Columns rivals = openColumns([&](Column one) {
        const bool countsRows = one.column < m_layout.firstColumn && one.distinct.contains("1");
        return one.distinct.size() >= 3 * left.distinct.size() && !countsRows && one.terms() == 0 &&
               (!describesRows(one) || one.role == Reference || one.role == Name);
    });
    if (!rivals.empty() && 10 * left.distinct.size() <= m_layout.rows.size()) {
        rivals.emplace_back(left);
        askForObjects(rivals);
    }
}

bool LayoutDetector::holdsCounts(Column column)
{
    if (m_choices.holdsCounts) {
        return *m_choices.holdsCounts;
    }
    if (column.role == Count) {
        return std::ranges::any_of(column.distinct, isNumber);
    }
    // In annotations a term comes again and again; in counts it has one row.
    if (!column.isMostly(isNumber) || !termsAreDistinct() ||
        (column.role == Object && !isPlural(column))) {
        return false;
    }
    const bool comesFirst = column.column < first(Term).column;
    if (m_layout.statedObjects || (m_layout.objects && !comesFirst)) {
        m_file.note(
            0,
            tr("its numbers are read as counts. If they are objects, head their column “object”."));
        return true;
    }
    // Gene numbers before their terms are the plainest table of all. But "uniq -c" writes counts
    // there, among which small numbers and ties are common.
    const bool mayBeTallied = column.filled() >= 10 && column.distinct.size() < column.filled() &&
                              std::ranges::count(column.distinct, 1U, &std::string_view::size) > 0;
    if (!comesFirst || mayBeTallied) {
        roleOf(column) = Count;
        ask(tr("each term has one row and a number, which could be a count or an object."),
            tr("For counts give --columns count=%1 and --objects N; for objects give --columns "
               "object=%1.")
                .arg(column.column + 1));
    }
    m_file.note(
        0, tr("its numbers are read as objects. If they are counts, head their column “count”."));
    return false;
}

void LayoutDetector::detectObjectLists()
{
    Column objects = first(Object);
    const bool follows = first(Term).column < objects.column;
    const bool areGenes = namesGenes(objects.heading);
    const bool isPrinted = objects.isMostly(
        [](std::string_view cell) { return cell.starts_with('[') && cell.ends_with(']'); });
    // Slashes and spaces are part of many other names, such as a paper's DOI or title.
    for (const std::string_view separators :
         {",;|", areGenes ? "/" : "", areGenes && follows && isPlural(objects) ? " " : ""}) {
        const auto isList = [&](std::string_view cell) {
            return partsOf(cell, separators).size() > 1;
        };
        // A comma in every object's name would give each the same number of parts.
        std::set<std::size_t> lengths;
        for (const std::string_view cell : objects.distinct) {
            lengths.insert(partsOf(cell, separators).size());
        }
        const bool mayList =
            isPrinted || (termsAreDistinct() &&
                          (isPlural(objects) || ((follows || areGenes) && lengths.size() > 1)));
        if ((follows && areGenes && objects.isMostly(isList)) ||
            (mayList && std::ranges::any_of(objects.distinct, isList))) {
            m_layout.objectSeparators = separators;
            m_file.note(0, tr("column %1 is read as lists of objects.").arg(objects.column + 1));
            return;
        }
    }
}

/// Whether rows can be grouped by the column. Titles, scores and the terms' own names cannot.
bool LayoutDetector::isWorthKeeping(Column column) const
{
    const std::size_t objects = has(Object) ? first(Object).distinct.size() : column.filled();
    const bool isUnique = objects >= 50 && 20 * column.distinct.size() > 19 * objects;
    return !column.heading.empty() && !isUnique && 2 * column.terms() <= column.filled() &&
           std::ranges::none_of(m_layout.further, [&](const auto& kept) {
               return equalIgnoringCase(kept.second, column.heading);
           });
}

void LayoutDetector::assignTheRest(bool wasChosen)
{
    std::vector<std::size_t> unused;
    for (Column one : openColumns([&](Column any) {
             return wasChosen || any.role || !any.heading.empty() || isUsuallyFilled(any);
         })) {
        const bool describes = describesRows(one);
        roleOf(one) = describes && one.role != Name && !has(*one.role) ? one.role : Ignored;
        if (!wasChosen && one.role == Qualifier && roleOf(one) == Ignored) {
            m_layout.furtherQualifiers.push_back(one.column);
        } else if (!wasChosen && !one.role && one.filled() == 0 &&
                   !namesRelatedTerms(one.heading)) {
            m_layout.emptyColumns.push_back(one.column);
        }
        if (!describes && isWorthKeeping(one)) {
            // Options take HEADING=VALUE.
            std::ranges::replace(m_layout.further.emplace_back(one.column, one.heading).second, '=',
                                 '-');
        } else if (!describes && !wasChosen && one.filled() > 0 &&
                   one.column >= m_layout.firstColumn) {
            unused.push_back(one.column);
        }
    }
    if (!unused.empty()) {
        m_file.note(
            0, tr("these columns are not used: %1.").arg(columnNames(m_layout.header, unused)));
    }
}

TermTableLayout LayoutDetector::detect() &&
{
    m_layout.roles.resize(m_profiles.size());
    m_layout.objects = m_choices.objects ? m_choices.objects : m_layout.statedObjects;
    const auto& chosen = m_choices.columns.empty() ? m_layout.knownColumns : m_choices.columns;
    for (const ColumnChoice& choice : chosen) {
        m_layout.roles[findColumn(choice.column, m_layout.header, m_profiles.size(), m_file)] =
            choice.role;
    }
    if (!has(Term)) {
        chooseTermColumn();
    }
    if (!has(Object) && !has(Count)) {
        Column subject = chooseSubjectColumn();
        roleOf(subject) = holdsCounts(subject) ? Count : Object;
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
    assignTheRest(!chosen.empty());
    return std::move(m_layout);
}

} // namespace

ReadingQuestion TermTableLayout::question() const
{
    std::vector<ColumnRole> shown(roles.size());
    std::ranges::transform(roles, shown.begin(), [](auto role) { return role.value_or(Ignored); });
    ReadingQuestion asked = columnQuestion(FileFormat::Table, *this, shown);
    asked.objects = objects;
    return asked;
}

TermTableLayout detectTermTable(LineReader& file, TermFinder& finder,
                                const TermTableChoices& choices)
{
    return LayoutDetector(file, finder, choices).detect();
}

} // namespace termfield
