// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/tally.h"

#include "model/support/ascii.h"
#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {
namespace {

using Route = Resolution::Route;
/// A row's fate is the counter that it goes to.
using Fate = std::size_t RowCounts::*;

/// Decides once for each distinct term id and provenance, not once for each row.
class RowJudge
{
public:
    RowJudge(const Ontology& ontology, const AnnotationSet& annotations, const RowFilter& filter)
        : m_provenances(annotations.provenances())
    {
        for (const std::string_view id : annotations.termIds()) {
            m_resolutions.push_back(ontology.resolve(id));
        }
        for (const auto& provenance : m_provenances) {
            m_excluded.push_back(filter.excludes(annotations.evidenceCodes()[provenance.evidence]));
        }
    }

    const Resolution& resolution(Symbol termId) const { return m_resolutions[termId]; }

    /// Duplicates are still among the counted here.
    Fate fateOf(const AnnotationSet::Row& row) const
    {
        if (m_provenances[row.provenance].negated) {
            return &RowCounts::negated;
        }
        switch (resolution(row.termId).route) {
        case Route::Unknown:
            return &RowCounts::unknownTerm;
        case Route::Obsolete:
            return &RowCounts::obsoleteDropped;
        default:
            return m_excluded[row.provenance] ? &RowCounts::filtered : &RowCounts::counted;
        }
    }

private:
    std::span<const AnnotationSet::Provenance> m_provenances;
    std::vector<Resolution> m_resolutions;
    std::vector<bool> m_excluded;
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

} // namespace

bool RowFilter::excludes(std::string_view evidence) const
{
    return std::ranges::any_of(excludedEvidence, [evidence](const std::string& code) {
        return equalIgnoringCase(code, evidence);
    });
}

Tally tallyAnnotations(const Ontology& ontology, const AnnotationSet& annotations,
                       const RowFilter& filter, const Progress& progress)
{
    const RowJudge judge(ontology, annotations, filter);
    Tally tally;
    RowCounts& rows = tally.rows;
    rows.malformed = annotations.malformedRows();
    rows.read = annotations.rows().size() + rows.malformed;

    VisitMarks lostIds(annotations.termIds().size());
    for (const auto& row : annotations.rows()) {
        const Fate fate = judge.fateOf(row);
        ++(rows.*fate);
        rows.remapped += judge.resolution(row.termId).route == Route::Remapped ? 1 : 0;
        if (fate == &RowCounts::unknownTerm && lostIds.insert(row.termId)) {
            tally.unknownIds.push_back(row.termId);
        } else if (fate == &RowCounts::obsoleteDropped && lostIds.insert(row.termId)) {
            tally.obsoleteIds.push_back(row.termId);
        }
    }

    const auto forEachCountedRow = [&](const auto& add) {
        progress.throwIfCancelled();
        for (const auto& row : annotations.rows()) {
            if (judge.fateOf(row) == &RowCounts::counted) {
                add(row.object, judge.resolution(row.termId).term);
            }
        }
    };
    tally.termsOfObject =
        withoutRepeats(Adjacency::collect(annotations.objects().size(), forEachCountedRow),
                       ontology.size(), progress);
    rows.duplicate = rows.counted - tally.termsOfObject.entryCount();
    rows.counted -= rows.duplicate;
    return tally;
}

} // namespace termfield
