// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/redundancy.h"

#include "model/support/visit_marks.h"

#include <algorithm>

namespace termfield {

void dropRedundant(Tally& tally, const AnnotationSet& annotations, const Hierarchy& hierarchy,
                   const RedundancyScope& scope, const Progress& progress)
{
    const auto termOf = [&](std::uint32_t index) {
        return tally.termOfId[annotations.rows()[index].termId];
    };
    const Adjacency rowsOfObject =
        Adjacency::collect(annotations.objects().size(), [&](const auto& add) {
            for (std::uint32_t index = 0; const AnnotationSet::Row& row : annotations.rows()) {
                progress.throwIfCancelled(index);
                const bool isCounted =
                    tally.isAdmitted[index] ||
                    (std::ranges::count(scope.excludedTerms, termOf(index)) > 0 &&
                     !annotations.provenances()[row.provenance].negated);
                if (isCounted && !annotations.countOf(index)) {
                    add(row.object, index);
                }
                ++index;
            }
        });
    const auto canGo = [&](std::uint32_t index) {
        return scope.files.empty() ||
               std::ranges::count(scope.files, annotations.locationOf(index).file) > 0;
    };

    Adjacency specific;
    std::size_t admitted = 0;
    VisitMarks above(hierarchy.parents.size());
    std::vector<TermIndex> terms;
    for (Symbol object = 0; object < rowsOfObject.size(); ++object) {
        progress.throwIfCancelled();
        above.clear();
        terms.clear();
        std::ranges::transform(rowsOfObject[object], std::back_inserter(terms), termOf);
        while (!terms.empty()) {
            const auto parents = hierarchy.parents[terms.back()];
            terms.pop_back();
            std::ranges::copy_if(parents, std::back_inserter(terms),
                                 [&](TermIndex parent) { return above.insert(parent); });
        }
        for (const std::uint32_t index : rowsOfObject[object]) {
            if (tally.isAdmitted[index] && above.contains(termOf(index)) && canGo(index)) {
                tally.isAdmitted[index] = false;
                ++tally.rows.filtered;
            } else if (tally.isAdmitted[index]) {
                terms.push_back(termOf(index));
            }
        }
        admitted += terms.size();
        std::ranges::sort(terms);
        terms.erase(std::ranges::unique(terms).begin(), terms.end());
        specific.appendRow(terms);
    }
    tally.rows.counted -= tally.termsOfObject.entryCount() - specific.entryCount();
    tally.rows.duplicate = admitted - specific.entryCount();
    tally.termsOfObject = std::move(specific);
}

} // namespace termfield
