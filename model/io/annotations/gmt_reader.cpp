// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/term_finder.h"
#include "model/support/ascii.h"

#include <QHash>

namespace termfield {
namespace {

/// What follows the collection in one of MSigDB's names; empty for any other name.
std::string_view withoutCollection(std::string_view name)
{
    const std::size_t end = name.find('_');
    return end != npos && (name.starts_with("GO") || name.starts_with("HP_")) ? name.substr(end + 1)
                                                                              : "";
}

/// SetNames finds the terms of MSigDB's sets. A name such as GOBP_MRNA_3_END_PROCESSING starts with
/// its collection, and has an underscore for each run of punctuation.
class SetNames
{
public:
    explicit SetNames(const Ontology* ontology) : m_ontology(ontology) {}

    /// Empty unless exactly one term fits.
    std::string_view idOf(std::string_view name)
    {
        const TermIndex unindexed = m_ontology && m_ids.isEmpty() ? m_ontology->size() : 0;
        for (TermIndex term = 0; term < unindexed; ++term) {
            const Term& one = (*m_ontology)[term];
            if (const QString key = wordsKey(one.label()); !one.obsolete) {
                m_ids.insert(key, m_ids.contains(key) ? std::string_view() : one.id);
            }
        }
        return m_ids.value(wordsKey(name));
    }

private:
    const Ontology* m_ontology;
    QHash<QString, std::string_view> m_ids;
};

std::string_view termOfSet(std::string_view name, std::string_view description, TermFinder& finder,
                           SetNames& setNames)
{
    const std::string_view bareName = withoutCollection(name);
    const bool isLink = description.starts_with("http");
    for (const bool takesNames : {false, true}) {
        for (const std::string_view cell :
             {name, isLink ? description.substr(description.find_last_of("/=") + 1) : description,
              bareName}) {
            const TermCell& found = finder.find(cell);
            // An id of the ontology's kind is the set's term even if this release lacks it.
            if (found.terms.size() == 1 && found.foreign == 0 && (takesNames || found.names == 0)) {
                return found.terms.front();
            }
        }
    }
    const std::string_view id = bareName.empty() ? "" : setNames.idOf(bareName);
    return id.empty() ? name : id;
}

/// A GmtDetector decides from the first rows whether a file is GMT. It is strict, because GMT has
/// no signature, and misreading a table as GMT would lose its second column.
class GmtDetector
{
public:
    /// False for a row that GMT cannot have.
    bool add(const ColumnSplitter& row)
    {
        const bool hasLink = row[1].starts_with("http");
        const bool startsWithId = m_finder.find(row[0]).holdsOnlyTerms();
        if (!startsWithId && !hasLink && !looksLikeId(row[1])) {
            const bool isHeader = annotationRoleOf(row[0]) || annotationRoleOf(row[1]);
            return !isHeader;
        }
        std::size_t width = row.size();
        while (row[width - 1].empty()) {
            --width;
        }
        m_widths.insert(width);
        const bool isUndescribed = hasLink || row[1].empty() || equalIgnoringCase(row[1], "na");
        m_undescribed +=
            (startsWithId || !withoutCollection(row[0]).empty()) && isUndescribed ? 1 : 0;
        m_hasIdsSecond |= !startsWithId && !hasLink;
        if (startsWithId && !isUndescribed && row[1] != row[0] && row[1].find(' ') == npos) {
            m_wordsSecond.emplace(row[1]);
        }
        // An object that is followed by its terms has the same ragged shape.
        return !areIdsOfOneKind(row[1], row[2]) && m_sets.emplace(row[0]).second;
    }

    bool isConvincing() const
    {
        // Single words that vary are more likely objects than descriptions.
        if (m_sets.empty() || 2 * m_wordsSecond.size() > m_sets.size()) {
            return false;
        }
        // A table's rows differ only by a last cell or two that may be empty.
        const std::size_t widest = *m_widths.rbegin();
        const bool isRagged =
            (m_widths.size() >= 3 && !m_hasIdsSecond) || (m_widths.size() >= 2 && widest > 10);
        return isRagged || (m_undescribed == m_sets.size() && widest > 3);
    }

private:
    TermFinder m_finder{nullptr};
    std::set<std::string> m_sets;
    std::set<std::string> m_wordsSecond;
    std::set<std::size_t> m_widths;
    std::size_t m_undescribed = 0;
    bool m_hasIdsSecond = false;
};

} // namespace

void readGmt(AnnotationReading& reading)
{
    LineReader& file = reading.file;
    TermFinder finder(reading.ontology());
    SetNames setNames(reading.ontology());
    ColumnSplitter row(file.head());
    while (const auto line = file.next()) {
        row.split(*line);
        if (row.isBlank() || row.isComment()) {
            continue;
        }
        AnnotationRecord record;
        record.term = termOfSet(row[0], row[1], finder, setNames);
        bool hasObjects = false;
        for (std::size_t column = 2; column < row.size() && !record.term.empty(); ++column) {
            // Enrichr puts a weight after the gene.
            const std::string_view cell = row[column];
            record.object = cell.ends_with(",1.0") ? cell.substr(0, cell.size() - 4) : cell;
            if (!record.object.empty()) {
                hasObjects = true;
                reading.sink.add(record, {}, file.lineNumber());
            }
        }
        if (!hasObjects) {
            reading.sink.reject(
                file.lineNumber(), *line,
                Io::tr("skipped, since it is not a term, a description and objects."));
        }
    }
}

bool looksLikeGmt(std::string_view head)
{
    ColumnSplitter row(head);
    GmtDetector detector;
    for (const std::string_view line : firstLines(head)) {
        row.split(line);
        if (!row.isComment() && !row[2].empty() && !detector.add(row)) {
            return false;
        }
    }
    return detector.isConvincing();
}

} // namespace termfield
