// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/propagation.h"

#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {
namespace {

/// In how many cases a term's use is matched by a parent's.
struct Votes {
    std::size_t cases = 0;
    std::size_t matched = 0;

    void add(bool matches)
    {
        ++cases;
        matched += matches ? 1 : 0;
    }
    bool exceedThreshold(std::size_t leastCases) const
    {
        return cases >= leastCases && 100 * matched >= 95 * cases;
    }
};

/// Votes on a hierarchy. One parent is enough for a match, since the ancestors may have been added
/// over fewer relations than are analysed.
class ParentVotes
{
public:
    explicit ParentVotes(const Adjacency& parents) : m_parents(parents) {}

    template <typename Matches>
    void add(TermIndex term, const Matches& matches)
    {
        const auto parents = m_parents[term];
        if (parents.empty()) {
            return;
        }
        const auto isRoot = [this](TermIndex parent) { return m_parents[parent].empty(); };
        (std::ranges::any_of(parents, isRoot) ? m_underRoot : m_deeper)
            .add(std::ranges::any_of(parents, matches));
    }

    /// Tools often leave the roots out, so their children vote only if nothing deeper is used.
    const Votes& decisive() const { return m_deeper.cases > 0 ? m_deeper : m_underRoot; }

private:
    const Adjacency& m_parents;
    Votes m_deeper;
    Votes m_underRoot;
};

/// Calls `visit(term, isUsed)` for each term of each object, where `isUsed` tells that object's
/// terms.
template <typename Visit>
void forEachUse(const Adjacency& termsOfObject, TermIndex termCount, const Progress& progress,
                const Visit& visit)
{
    VisitMarks used(termCount);
    std::vector<TermIndex> distinct;
    for (Symbol object = 0; object < termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        used.clear();
        distinct.clear();
        std::ranges::copy_if(termsOfObject[object], std::back_inserter(distinct),
                             [&](TermIndex term) { return used.insert(term); });
        for (const TermIndex term : distinct) {
            visit(term, [&](TermIndex other) { return used.contains(other); });
        }
    }
}

/// Calls `visit(index, term)` for each row of a file that affirms a live term.
template <typename Visit>
void forEachAffirmedRow(const AnnotationSet& annotations, const Tally& tally, std::size_t file,
                        const Visit& visit)
{
    for (const std::size_t index : annotations.rowsOfFile(file)) {
        const AnnotationSet::Row& row = annotations.rows()[index];
        if (const TermIndex term = tally.termOfId[row.termId];
            term != noTerm && !annotations.provenances()[row.provenance].negated) {
            visit(index, term);
        }
    }
}

/// `isWhole` marks the rows to take, or is empty for all.
Adjacency termsOfObjectIn(const AnnotationSet& annotations, const Tally& tally, std::size_t file,
                          const std::vector<bool>& isWhole, const Progress& progress)
{
    return Adjacency::collect(annotations.objects().size(), [&](const auto& add) {
        forEachAffirmedRow(annotations, tally, file, [&](std::size_t index, TermIndex term) {
            progress.throwIfCancelled(index);
            if (isWhole.empty() || isWhole[index]) {
                add(annotations.rows()[index].object, term);
            }
        });
    });
}

bool countsSeemPropagated(const Hierarchy& hierarchy, const std::vector<std::uint64_t>& counts)
{
    ParentVotes larger(hierarchy.parents);
    ParentVotes equal(hierarchy.parents);
    for (TermIndex term = 0; term < counts.size(); ++term) {
        if (counts[term] > 0) {
            larger.add(term, [&](TermIndex parent) { return counts[parent] >= counts[term]; });
            equal.add(term, [&](TermIndex parent) { return counts[parent] == counts[term]; });
        }
    }
    // The model expects more of a parent too. But chance gives exceptions about as often as ties,
    // whereas copying gives many ties, and exceptions only if the ontology has changed since.
    const Votes& votes = larger.decisive();
    return votes.exceedThreshold(10) &&
           equal.decisive().matched >= 3 * (votes.cases - votes.matched);
}

} // namespace

Propagation findPropagation(const Ontology& ontology, const Hierarchy& hierarchy,
                            const AnnotationSet& annotations, const Tally& tally,
                            const Progress& progress)
{
    // A set that was filtered while it was read has only stray examples of the other rows, whose
    // ancestors are missing. So only the rows that passed can vote.
    std::vector<bool> isWhole;
    if (const RowFilter* read = annotations.readingFilter()) {
        RowFilter ofRows = *read;
        ofRows.excludedTerms.clear();
        isWhole = tallyAnnotations(ontology, annotations, ofRows, progress).isAdmitted;
    }
    Propagation found;
    std::vector<Votes> ofRelation(ontology.relations().size());
    for (std::size_t file = 0; file < annotations.files().size(); ++file) {
        if (annotations.holdsCounts(file)) {
            std::vector<std::uint64_t> counts(ontology.size());
            forEachAffirmedRow(annotations, tally, file, [&](std::size_t index, TermIndex term) {
                counts[term] += annotations.countOf(index).value_or(0);
            });
            if (countsSeemPropagated(hierarchy, counts)) {
                found.files.push_back(file);
            }
            continue;
        }
        const Adjacency termsOfObject =
            termsOfObjectIn(annotations, tally, file, isWhole, progress);
        ParentVotes votes(hierarchy.parents);
        forEachUse(termsOfObject, ontology.size(), progress,
                   [&](TermIndex term, const auto& isUsed) { votes.add(term, isUsed); });
        if (!votes.decisive().exceedThreshold(3)) {
            continue;
        }
        found.files.push_back(file);
        forEachUse(termsOfObject, ontology.size(), progress,
                   [&](TermIndex term, const auto& isUsed) {
                       for (const Link& link : ontology.linksFrom(term)) {
                           if (ontology[link.parent].nameSpace == ontology[term].nameSpace) {
                               ofRelation[link.relation].add(isUsed(link.parent));
                           }
                       }
                   });
    }
    for (Symbol relation = 0; relation < ofRelation.size(); ++relation) {
        if (ofRelation[relation].exceedThreshold(10)) {
            found.relations.emplace_back(ontology.relations()[relation]);
        }
    }
    return found;
}

} // namespace termfield
