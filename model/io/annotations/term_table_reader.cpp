// SPDX-License-Identifier: GPL-3.0-only

#include "model/core/strings.h"
#include "model/io/annotation_files.h"
#include "model/io/annotations/column_profile.h"
#include "model/io/annotations/term_table_layout.h"
#include "model/io/format_registry.h"
#include "model/io/tables/cell_values.h"

#include <limits>

namespace termfield {
namespace {

using enum ColumnRole;

/// A TermTableParser adds the rows of a table of terms with their objects or their counts. A cell
/// with several terms gives a row for each.
class TermTableParser
{
    Q_DECLARE_TR_FUNCTIONS(TermTableParser)

public:
    TermTableParser(LineReader& file, TermFinder& finder, const TermTableLayout& layout,
                    RowSink& sink)
        : m_file(file), m_finder(finder), m_layout(layout), m_sink(sink)
    {
    }

    void parse();

private:
    std::string_view cell(ColumnRole role) const
    {
        const std::string_view text = cellAt(m_row.cells, m_layout.columnOf(role));
        return isPlaceholder(text) ? std::string_view() : text;
    }
    /// Fills m_terms. False if a cell has no place in the layout, so the others may have shifted.
    bool collectTerms(AnnotationRecord& record);
    bool isNegatedElsewhere() const;
    /// Throws InputError if an ignored column has a term that the counted ones do not imply.
    void requireImplied(std::size_t column);
    void checkIgnoredColumns();
    void readRow();
    void addCount(AnnotationRecord& record);
    void addObjects(AnnotationRecord& record);
    void reject(const QString& cause) { m_sink.reject(m_row.line, m_row.text, cause); }

    LineReader& m_file;
    TermFinder& m_finder;
    const TermTableLayout& m_layout;
    RowSink& m_sink;
    TableRow m_row;
    std::vector<std::string_view> m_terms;
    std::vector<FurtherCell> m_further;
    std::set<std::string, std::less<>> m_countedTerms;
};

bool TermTableParser::collectTerms(AnnotationRecord& record)
{
    m_terms.clear();
    for (std::size_t column = 0; column < m_row.cells.size(); ++column) {
        const std::string& text = m_row.cells[column];
        const bool isExplained = column < m_layout.roles.size() && m_layout.roles[column];
        const ColumnRole role = isExplained ? *m_layout.roles[column] : Term;
        // Whichever column it is in, and whether or not the first rows had one, NOT must not be
        // lost.
        const bool negates =
            equalIgnoringCase(std::string_view(text).substr(0, text.find('|')), "NOT");
        if (negates &&
            (!isExplained || (role == Ignored && cellAt(m_layout.header, column).empty()))) {
            record.negated = true;
        } else if (!text.empty() && role == Term && !m_finder.isNothing(text)) {
            const TermCell& found = m_finder.find(text);
            if (!isExplained && found.foreign > 0) {
                return false;
            }
            if (found.hasSharedName) {
                m_file.note(m_row.line,
                            tr("several terms have this name, so it is not counted. Use the id."));
            }
            m_terms.insert(m_terms.end(), found.terms.begin(), found.terms.end());
        }
    }
    return true;
}

void TermTableParser::addCount(AnnotationRecord& record)
{
    const auto count = parseCount(cell(Count));
    if (!count && !cell(Count).empty() && hasOnlyNumerals(cell(Count))) {
        // Skipping these would lose just the largest counts.
        m_file.fail(
            m_row.line,
            tr("the count “%1” is not plainly a whole number. Save the counts as digits only.")
                .arg(excerpt(cell(Count))));
    }
    if (!count || m_terms.size() > 1) {
        return reject(tr("skipped, since it is not one term with a whole number."));
    }
    // A row of totals has no term, and is reported as that.
    if (*count > *m_layout.objects && !m_finder.termsIn(m_terms.front()).empty()) {
        m_file.fail(m_row.line,
                    tr("the count %L1 is more than the %L2 objects that there are. Count "
                       "distinct objects, or correct their number.")
                        .arg(*count)
                        .arg(*m_layout.objects));
    }
    record.term = m_terms.front();
    if (!m_countedTerms.emplace(record.term).second) {
        m_file.note(m_row.line, tr("this term has had a row before. The counts are added, "
                                   "which is right only if they are of different objects."));
    }
    m_sink.addCount(record, *count, m_row.line);
}

void TermTableParser::addObjects(AnnotationRecord& record)
{
    const std::string_view separators = m_layout.objectSeparators;
    std::vector objects = (separators.empty() ? partsOf : itemsOf)(cell(Object), separators);
    // R leaves an NA in a list for each gene that it could not map.
    if (std::erase_if(objects, isPlaceholder) > 0) {
        m_file.note(m_row.line, tr("a placeholder such as NA in the list is not an object."));
    }
    if (objects.empty()) {
        reject(tr("skipped, since the object or the term is missing."));
    }
    for (const std::string_view object : objects) {
        for (const std::string_view term : m_terms) {
            record.object = object;
            record.term = term;
            m_sink.add(record, cell(Date), m_row.line);
        }
    }
}

bool TermTableParser::isNegatedElsewhere() const
{
    const auto text = [this](std::size_t column) { return cellAt(m_row.cells, column); };
    return std::ranges::any_of(m_layout.emptyColumns, isNegated, text) ||
           std::ranges::any_of(m_layout.furtherQualifiers, isNegated, text) ||
           std::ranges::any_of(m_layout.furtherQualifiers, isAffirmative, text);
}

void TermTableParser::requireImplied(std::size_t column)
{
    const std::vector own = m_finder.termsIn(cellAt(m_row.cells, column));
    std::vector<TermIndex> counted;
    for (const std::string_view term : m_terms) {
        std::ranges::copy(m_finder.termsIn(term), std::back_inserter(counted));
    }
    // A plain copy needs no climb, and a term that the ontology lacks shows nothing either way.
    if (own.empty() || own == counted || (counted.empty() && !m_terms.empty())) {
        return;
    }
    if (!areImplied(own, counted, m_finder.ontology())) {
        m_file.fail(m_row.line,
                    tr("column %1 has a term of its own here, but none in the first rows. Name "
                       "each column of terms that counts with --columns term=COLUMN.")
                        .arg(column + 1));
    }
}

void TermTableParser::checkIgnoredColumns()
{
    for (const std::size_t column : m_layout.impliedColumns) {
        requireImplied(column);
    }
    for (const std::size_t column : m_layout.emptyColumns) {
        if (const TermCell& found = m_finder.find(cellAt(m_row.cells, column));
            m_finder.hasOntology() && found.ids > 0 && found.foreign == 0) {
            requireImplied(column);
        }
    }
}

void TermTableParser::readRow()
{
    m_layout.completeIds(m_row.cells, m_finder);
    AnnotationRecord record;
    record.qualifier = cell(Qualifier);
    record.negated =
        isNegated(record.qualifier) || isAffirmative(record.qualifier) || isNegatedElsewhere();
    const std::string_view code = evidenceCodeOf(cell(Evidence));
    record.evidence = code.empty() ? cell(Evidence) : code;
    record.taxon = cell(Taxon);
    record.source = cell(Source);
    record.reference = cell(Reference);
    m_further.clear();
    for (const auto& [column, heading] : m_layout.further) {
        m_further.push_back({heading, cellAt(m_row.cells, column)});
    }
    record.further = m_further;
    const bool holdsCounts = m_layout.objects.has_value();
    if (!collectTerms(record)) {
        return reject(tr("skipped, since it has more cells than the other rows."));
    }
    checkIgnoredColumns();
    // A short row without terms may just have lost a delimiter.
    const bool isWhole =
        !m_layout.knownColumns.empty() || m_row.cells.size() > m_layout.columnOf(Term);
    if (m_terms.empty() && !cell(Object).empty() && isWhole) {
        m_file.note(m_row.line, tr("the object has no term, so there is nothing to count."));
    } else if (m_terms.empty() || (!holdsCounts && cell(Object).find_first_not_of(",;|") == npos)) {
        reject(tr("skipped, since the object or the term is missing."));
    } else if (holdsCounts) {
        addCount(record);
    } else {
        addObjects(record);
    }
}

void TermTableParser::parse()
{
    for (TableRows rows(m_file, m_layout); rows.nextOrComment(m_row);) {
        // An object's name may begin like a comment.
        if (!m_row.isComment() || m_finder.find(cell(Term)).holdsOnlyTerms()) {
            readRow();
        }
    }
}

/// Notes objects that differ only in case or spacing. They stay apart, since the fly has both a
/// gene Dl and a gene dl.
void noteLookalikeObjects(LineReader& file, const SymbolTable& objects, Symbol firstNew)
{
    SymbolTable keys;
    std::vector<Symbol> latestOfKey;
    for (Symbol object = 0; object < objects.size(); ++object) {
        const Symbol key = keys.intern(nameKey(objects[object]).toStdString());
        if (key < latestOfKey.size() && object >= firstNew) {
            file.note(0, Io::tr("objects such as “%1” and “%2” differ only in case or spacing, "
                                "and are counted apart.")
                             .arg(excerpt(objects[latestOfKey[key]]), excerpt(objects[object])));
            return;
        }
        latestOfKey.resize(keys.size());
        latestOfKey[key] = object;
    }
}

} // namespace

void readObjectsOrCounts(AnnotationReading& reading)
{
    InputFile& input = reading.input;
    AnnotationSet& annotations = reading.annotations;
    TermTableChoices choices{
        input.chosenColumns(), {}, reading.objects ? reading.objects : annotations.statedObjects()};
    if (input.choices.format) {
        choices.holdsCounts = input.format == FileFormat::Counts;
    }
    if (!reading.ontology() && !choices.objects) {
        choices.objects = std::numeric_limits<std::uint32_t>::max();
    }
    TermFinder finder(reading.ontology());
    const TermTableLayout layout = detectTermTable(reading.file, finder, choices);
    input.format = layout.objects ? FileFormat::Counts : FileFormat::Table;
    requireOneKind(input, annotations);
    if (layout.objects) {
        annotations.stateObjects(*layout.objects);
    }
    const Symbol firstNew = annotations.objects().size();
    TermTableParser(reading.file, finder, layout, reading.sink).parse();
    noteLookalikeObjects(reading.file, annotations.objects(), firstNew);
    reading.question = layout.question();
}

} // namespace termfield
