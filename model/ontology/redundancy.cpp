// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/redundancy.h"

#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {

void dropRedundant(Tally& tally, const AnnotationSet& annotations, const Hierarchy& hierarchy,
                   const Progress& progress)
{
    if (annotations.holdsCounts()) {
        return;
    }
    Adjacency specific;
    VisitMarks above(hierarchy.parents.size());
    std::vector<TermIndex> terms;
    for (Symbol object = 0; object < tally.termsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        const auto own = tally.termsOfObject[object];
        above.clear();
        for (terms.assign(own.begin(), own.end()); !terms.empty();) {
            const auto parents = hierarchy.parents[terms.back()];
            terms.pop_back();
            std::ranges::copy_if(parents, std::back_inserter(terms),
                                 [&](TermIndex parent) { return above.insert(parent); });
        }
        std::ranges::remove_copy_if(own, std::back_inserter(terms),
                                    [&](TermIndex term) { return above.contains(term); });
        std::ranges::sort(terms);
        specific.appendRow(terms);
    }
    std::size_t admitted = 0;
    for (std::size_t index = 0; const AnnotationSet::Row& row : annotations.rows()) {
        progress.throwIfCancelled(index);
        if (tally.isAdmitted[index] &&
            !std::ranges::binary_search(specific[row.object], tally.termOfId[row.termId])) {
            tally.isAdmitted[index] = false;
            ++tally.rows.filtered;
        }
        admitted += tally.isAdmitted[index++] ? 1 : 0;
    }
    tally.termsOfObject = std::move(specific);
    tally.rows.counted = tally.termsOfObject.entryCount();
    tally.rows.duplicate = admitted - tally.rows.counted;
}

} // namespace termfield
