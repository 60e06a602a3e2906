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
    bool areOverwhelming(std::size_t leastCases) const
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
    for (Symbol object = 0; object < termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        used.clear();
        for (const TermIndex term : termsOfObject[object]) {
            used.insert(term);
        }
        for (const TermIndex term : termsOfObject[object]) {
            visit(term, [&](TermIndex other) { return used.contains(other); });
        }
    }
}

Votes votesOfObjects(const Hierarchy& hierarchy, const Adjacency& termsOfObject,
                     const Progress& progress)
{
    ParentVotes votes(hierarchy.parents);
    forEachUse(termsOfObject, hierarchy.parents.size(), progress,
               [&](TermIndex term, const auto& isUsed) { votes.add(term, isUsed); });
    return votes.decisive();
}

Adjacency termsOfObjectInFile(const AnnotationSet& annotations, const Tally& tally,
                              std::size_t file)
{
    return Adjacency::collect(annotations.objects().size(), [&](const auto& add) {
        for (const std::size_t index : annotations.rowsOfFile(file)) {
            if (const AnnotationSet::Row& row = annotations.rows()[index];
                tally.isAdmitted[index]) {
                add(row.object, tally.termOfId[row.termId]);
            }
        }
    });
}

} // namespace

bool seemsPropagated(const Hierarchy& hierarchy, const AnnotationSet& annotations,
                     const Tally& tally, const Progress& progress)
{
    if (const auto& counts = tally.countOfTerm; !counts.empty()) {
        ParentVotes votes(hierarchy.parents);
        for (TermIndex term = 0; term < counts.size(); ++term) {
            if (counts[term] > 0) {
                votes.add(term, [&](TermIndex parent) { return counts[parent] >= counts[term]; });
            }
        }
        // A parent's count is the larger by chance far more often than an object has both terms.
        return votes.decisive().areOverwhelming(10);
    }
    bool isPropagated = votesOfObjects(hierarchy, tally.termsOfObject, progress).areOverwhelming(3);
    const std::size_t files = annotations.files().size();
    for (std::size_t file = 0; files > 1 && file < files && !isPropagated; ++file) {
        // One file decides for all of them, so it needs more cases.
        isPropagated =
            votesOfObjects(hierarchy, termsOfObjectInFile(annotations, tally, file), progress)
                .areOverwhelming(20);
    }
    return isPropagated;
}

std::vector<std::string> propagatedRelations(const Ontology& ontology, const Tally& tally,
                                             const Progress& progress)
{
    std::vector<Votes> votes(ontology.relations().size());
    forEachUse(tally.termsOfObject, ontology.size(), progress,
               [&](TermIndex term, const auto& isUsed) {
                   for (const Link& link : ontology.linksFrom(term)) {
                       if (ontology[link.parent].nameSpace == ontology[term].nameSpace) {
                           votes[link.relation].add(isUsed(link.parent));
                       }
                   }
               });
    std::vector<std::string> relations;
    for (Symbol relation = 0; relation < votes.size(); ++relation) {
        if (votes[relation].areOverwhelming(10)) {
            relations.emplace_back(ontology.relations()[relation]);
        }
    }
    return relations;
}

} // namespace termfield
