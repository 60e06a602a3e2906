// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/propagation.h"

#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {
namespace {

/// In how many cases a term's use is matched by a parent's. One parent is enough, since the
/// ancestors may have been added over fewer relations than are analysed.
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
        Votes& votes = std::ranges::any_of(parents, isRoot) ? m_underRoot : m_deeper;
        ++votes.cases;
        votes.matched += std::ranges::any_of(parents, matches) ? 1 : 0;
    }

    /// Tools often leave the roots out, so their children vote only if nothing deeper is used.
    bool areOverwhelming(std::size_t leastCases) const
    {
        const Votes& votes = m_deeper.cases > 0 ? m_deeper : m_underRoot;
        return votes.cases >= leastCases && 100 * votes.matched >= 95 * votes.cases;
    }

private:
    struct Votes {
        std::size_t cases = 0;
        std::size_t matched = 0;
    };

    const Adjacency& m_parents;
    Votes m_deeper;
    Votes m_underRoot;
};

} // namespace

bool seemsPropagated(const Hierarchy& hierarchy, const Tally& tally, const Progress& progress)
{
    ParentVotes votes(hierarchy.parents);
    const auto& counts = tally.countOfTerm;
    for (TermIndex term = 0; term < counts.size(); ++term) {
        if (counts[term] > 0) {
            votes.add(term, [&](TermIndex parent) { return counts[parent] >= counts[term]; });
        }
    }
    VisitMarks used(hierarchy.parents.size());
    for (Symbol object = 0; object < tally.termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        used.clear();
        for (const TermIndex term : tally.termsOfObject[object]) {
            used.insert(term);
        }
        for (const TermIndex term : tally.termsOfObject[object]) {
            votes.add(term, [&](TermIndex parent) { return used.contains(parent); });
        }
    }
    // A parent's count is the larger by chance far more often than an object has both terms.
    return votes.areOverwhelming(counts.empty() ? 3 : 10);
}

} // namespace termfield
