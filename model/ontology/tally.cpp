// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/tally.h"

#include "model/ontology/streaming_row_filter.h"
#include "model/support/analysis_error.h"
#include "model/support/visit_marks.h"

#include <algorithm>
#include <set>

namespace termfield {
namespace {

using Route = Resolution::Route;
/// A row's fate is the counter that it goes to, with its examples.
struct Fate {
    std::size_t PerRowStatus<std::size_t>::* count;
    std::vector<RowExample> RowExamples::* examples;

    bool operator==(const Fate&) const = default;
};

constexpr Fate counted{&RowCounts::counted, &RowExamples::counted};
constexpr Fate negated{&RowCounts::negated, &RowExamples::negated};
constexpr Fate obsolete{&RowCounts::obsoleteDropped, &RowExamples::obsoleteDropped};
constexpr Fate unknown{&RowCounts::unknownTerm, &RowExamples::unknownTerm};
constexpr Fate filtered{&RowCounts::filtered, &RowExamples::filtered};

/// Decides once for each distinct term id and provenance, not once for each row.
class RowJudge
{
public:
    RowJudge(const Ontology& ontology, const AnnotationSet& annotations, const RowFilter& filter,
             const Progress& progress)
        : m_annotations(annotations), m_provenances(annotations.provenances()), m_filter(filter)
    {
        std::set<TermIndex> excludedTerms;
        for (const std::string& id : filter.excludedTerms) {
            excludedTerms.insert(ontology.resolve(id).term);
        }
        for (const std::string_view id : annotations.termIds()) {
            progress.throwIfCancelled();
            m_resolutions.push_back(ontology.resolve(id));
            m_admitsTerm.push_back(!excludedTerms.contains(m_resolutions.back().term));
        }
        for (const auto& shared : m_provenances) {
            m_admitsProvenance.push_back(
                filter.evidence.admits(annotations.evidenceCodes()[shared.evidence]) &&
                filter.qualifier.admits(annotations.qualifiers()[shared.qualifier]) &&
                filter.taxon.admits(annotations.taxa()[shared.taxon]) &&
                filter.source.admits(annotations.sources()[shared.source]));
        }
        for (const auto& [facet, values] : filter.further) {
            const AnnotationSet::FurtherColumn& column = annotations.furtherColumn(facet.heading);
            std::vector<bool> admitsValue;
            for (const std::string_view value : column.values) {
                admitsValue.push_back(values.admits(value));
            }
            for (Symbol shared = 0; shared < m_provenances.size(); ++shared) {
                m_admitsProvenance[shared] =
                    m_admitsProvenance[shared] && admitsValue[column.valueOf(shared)];
            }
        }
        if (!filter.reference.isEmpty()) {
            for (const std::string_view reference : annotations.references()) {
                progress.throwIfCancelled();
                m_admitsReference.push_back(filter.reference.admits(reference));
            }
        }
        if (!filter.objects.entries.empty()) {
            m_admitsObject = matchObjects(annotations, filter.objects.entries, progress).isListed;
        }
    }

    const Resolution& resolution(Symbol termId) const { return m_resolutions[termId]; }

    /// Duplicates are still among the counted here.
    Fate fateOf(const AnnotationSet::Row& row) const
    {
        return m_provenances[row.provenance].negated ? negated : fateOf(row.termId, admits(row));
    }

    /// Of a row that is not negated.
    Fate fateOf(Symbol termId, bool isAdmitted) const
    {
        switch (resolution(termId).route) {
        case Route::Unknown:
            return unknown;
        case Route::Obsolete:
            return obsolete;
        default:
            return isAdmitted ? counted : filtered;
        }
    }

private:
    bool admits(const AnnotationSet::Row& row) const
    {
        const AnnotationSet::Provenance& shared = m_provenances[row.provenance];
        const AnnotationRecord record{m_annotations.objects()[row.object],
                                      m_annotations.termIds()[row.termId],
                                      shared.negated,
                                      m_annotations.evidenceCodes()[shared.evidence],
                                      m_annotations.qualifiers()[shared.qualifier],
                                      m_annotations.taxa()[shared.taxon],
                                      m_annotations.sources()[shared.source],
                                      m_annotations.references()[row.reference],
                                      row.date};
        const bool passesValueFilters =
            m_admitsProvenance[row.provenance] &&
            (m_admitsReference.empty() || m_admitsReference[row.reference]);
        return m_filter.admits(record, passesValueFilters) && m_admitsTerm[row.termId] &&
               (m_admitsObject.empty() || m_admitsObject[row.object]);
    }

    const AnnotationSet& m_annotations;
    std::span<const AnnotationSet::Provenance> m_provenances;
    const RowFilter& m_filter;
    std::vector<Resolution> m_resolutions;
    std::vector<bool> m_admitsProvenance;
    std::vector<bool> m_admitsTerm;
    // Empty if all are admitted.
    std::vector<bool> m_admitsReference;
    std::vector<bool> m_admitsObject;
};

Adjacency withoutRepeats(const Adjacency& termsOfObject, TermIndex termCount,
                         const Progress& progress)
{
    Adjacency distinct;
    VisitMarks seen(termCount);
    std::vector<TermIndex> terms;
    for (Symbol object = 0; object < termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        seen.clear();
        terms.clear();
        std::ranges::copy_if(termsOfObject[object], std::back_inserter(terms),
                             [&](TermIndex term) { return seen.insert(term); });
        distinct.appendRow(terms);
    }
    return distinct;
}

/// "object term (evidence)", or "term count".
RowExample exampleOf(const AnnotationSet& annotations, std::size_t index)
{
    const AnnotationSet::Row& row = annotations.rows()[index];
    const std::string term(annotations.termIds()[row.termId]);
    const auto count = annotations.countOf(index);
    std::string text = count ? term + ' ' + std::to_string(*count)
                             : std::string(annotations.objects()[row.object]) + ' ' + term;
    const std::string_view evidence =
        annotations.evidenceCodes()[annotations.provenances()[row.provenance].evidence];
    if (!evidence.empty()) {
        text.append(" (").append(evidence).append(")");
    }
    return {annotations.locationOf(index), text};
}

void judgeRows(const Ontology& ontology, const AnnotationSet& annotations, const RowJudge& judge,
               Tally& tally, const Progress& progress)
{
    VisitMarks lostIds(annotations.termIds().size());
    VisitMarks remappedIds(annotations.termIds().size());
    std::size_t index = 0;
    for (const auto& row : annotations.rows()) {
        progress.throwIfCancelled(index);
        const Fate fate = judge.fateOf(row);
        ++(tally.rows.*fate.count);
        tally.isAdmitted[index] = fate == counted;
        // One example of each lost id tells more than five of the same.
        const bool isLost = fate == unknown || fate == obsolete;
        const bool isNews = isLost ? lostIds.insert(row.termId) : fate != counted;
        if (isNews && isLost) {
            (fate == unknown ? tally.unknownIds : tally.obsoleteIds).push_back(row.termId);
        }
        if (auto& examples = tally.examples.*fate.examples;
            isNews && examples.size() < RowExample::kept) {
            examples.push_back(exampleOf(annotations, index));
        }
        if (const Resolution& found = judge.resolution(row.termId);
            found.route == Route::Remapped) {
            ++tally.rows.remapped;
            if (tally.examples.remapped.size() < RowExample::kept &&
                remappedIds.insert(row.termId)) {
                tally.examples.remapped.push_back(exampleOf(annotations, index));
                tally.examples.remapped.back().text.append(" → ").append(ontology[found.term].id);
            }
        }
        ++index;
    }
}

void judgeSummedRows(const AnnotationSet& annotations, const RowJudge& judge, RowCounts& rows)
{
    for (Symbol termId = 0; termId < annotations.summed().size(); ++termId) {
        const AnnotationSet::Summed& summed = annotations.summed()[termId];
        rows.negated += summed.negated;
        rows.*judge.fateOf(termId, false).count += summed.affirmed;
        if (judge.resolution(termId).route == Route::Remapped) {
            rows.remapped += summed.affirmed + summed.negated;
        }
    }
}

/// Follows only the first few objects that have a duplicate, so that it needs no set of all pairs.
std::vector<RowExample> firstDuplicates(const AnnotationSet& annotations, const RowJudge& judge,
                                        const Adjacency& all, const Adjacency& distinct,
                                        const Progress& progress)
{
    std::set<Symbol> objects;
    for (Symbol object = 0; object < all.size() && objects.size() < RowExample::kept; ++object) {
        if (all[object].size() > distinct[object].size()) {
            objects.insert(object);
        }
    }
    std::vector<RowExample> examples;
    std::set<std::pair<Symbol, TermIndex>> seen;
    const std::size_t rows = objects.empty() ? 0 : annotations.rows().size();
    for (std::size_t index = 0; index < rows && examples.size() < RowExample::kept; ++index) {
        progress.throwIfCancelled(index);
        const AnnotationSet::Row& row = annotations.rows()[index];
        if (objects.contains(row.object) && judge.fateOf(row) == counted &&
            !seen.emplace(row.object, judge.resolution(row.termId).term).second) {
            examples.push_back(exampleOf(annotations, index));
        }
    }
    return examples;
}

std::vector<std::uint64_t> sumCounts(const AnnotationSet& annotations, const RowJudge& judge,
                                     TermIndex termCount, const Progress& progress)
{
    std::vector<std::uint64_t> sums(termCount);
    for (std::size_t index = 0; index < annotations.rows().size(); ++index) {
        progress.throwIfCancelled(index);
        if (const AnnotationSet::Row& row = annotations.rows()[index];
            judge.fateOf(row) == counted) {
            sums[judge.resolution(row.termId).term] += annotations.countOf(index).value_or(0);
        }
    }
    return sums;
}

void countQualifyingUses(const Ontology& ontology, const AnnotationSet& annotations, Tally& tally,
                         const Progress& progress)
{
    for (const std::string_view id : annotations.qualifyingIds()) {
        progress.throwIfCancelled();
        tally.termOfQualifyingId.push_back(ontology.resolve(id).term);
    }
    tally.qualifyingUses.resize(annotations.qualifyingUses().empty() ? 0 : ontology.size());
    for (const AnnotationSet::QualifyingUse& use : annotations.qualifyingUses()) {
        if (const TermIndex term = tally.termOfQualifyingId[use.id]; term != noTerm) {
            ++tally.qualifyingUses[term];
        }
    }
}

} // namespace

Tally tallyAnnotations(const Ontology& ontology, const AnnotationSet& annotations,
                       const RowFilter& filter, const Progress& progress)
{
    if (!hasRowsFor(annotations, filter)) {
        throw AnalysisError(AnalysisError::Kind::RowsNotKept);
    }
    const RowJudge judge(ontology, annotations, filter, progress);
    Tally tally;
    RowCounts& rows = tally.rows;
    rows.read = annotations.rowsRead();
    rows.malformed = annotations.malformed().count;
    rows.filtered = annotations.unwanted().count;
    std::ranges::copy(annotations.malformed().examples | std::views::take(RowExample::kept),
                      std::back_inserter(tally.examples.malformed));
    std::ranges::copy(annotations.unwanted().examples | std::views::take(RowExample::kept),
                      std::back_inserter(tally.examples.filtered));
    tally.isAdmitted.resize(annotations.rows().size());
    for (Symbol id = 0; id < annotations.termIds().size(); ++id) {
        tally.termOfId.push_back(judge.resolution(id).term);
    }
    judgeRows(ontology, annotations, judge, tally, progress);
    judgeSummedRows(annotations, judge, rows);
    countQualifyingUses(ontology, annotations, tally, progress);
    if (annotations.holdsCounts()) {
        tally.countOfTerm = sumCounts(annotations, judge, ontology.size(), progress);
    }

    const auto forEachCountedRow = [&](const auto& add) {
        for (std::size_t index = 0; const auto& row : annotations.rows()) {
            progress.throwIfCancelled(index);
            if (tally.isAdmitted[index] && !annotations.countOf(index)) {
                add(row.object, tally.termOfId[row.termId]);
            }
            ++index;
        }
    };
    const Adjacency all = Adjacency::collect(annotations.objects().size(), forEachCountedRow);
    tally.termsOfObject = withoutRepeats(all, ontology.size(), progress);
    tally.examples.duplicate =
        firstDuplicates(annotations, judge, all, tally.termsOfObject, progress);
    rows.duplicate = all.entryCount() - tally.termsOfObject.entryCount();
    rows.counted -= rows.duplicate;
    return tally;
}

} // namespace termfield
