// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/mask.h"

#include "model/ontology/hierarchy.h"

#include <algorithm>

namespace termfield {
namespace {

constexpr std::string_view neverToBeUsed = "gocheck_do_not_annotate";
constexpr std::string_view soonObsolete = "gocheck_obsoletion_candidate";
constexpr std::string_view electronicOnly = "gocheck_do_not_manually_annotate";

std::vector<TermIndex> liveTerms(const Ontology& ontology, std::span<const std::string> ids)
{
    std::vector<TermIndex> terms;
    for (const std::string& id : ids) {
        if (const TermIndex term = ontology.resolve(id).term; term != noTerm) {
            terms.push_back(term);
        }
    }
    return terms;
}

} // namespace

bool hasStandardMask(const Ontology& ontology)
{
    return !ontology.subset(neverToBeUsed).empty() || !ontology.subset(soonObsolete).empty() ||
           !ontology.subset(electronicOnly).empty();
}

std::vector<Mask> masksOf(const Ontology& ontology, const MaskOptions& options,
                          const RowFilter& filter, std::span<const std::string> relations,
                          const Progress& progress)
{
    using Kind = Mask::Kind;
    std::vector<Mask> masks;
    const auto addSubset = [&](std::string_view name) {
        const auto members = ontology.subset(name);
        masks.push_back({Kind::Subset, std::string(name), {members.begin(), members.end()}});
    };
    if (options.standardSubsets) {
        addSubset(neverToBeUsed);
        addSubset(soonObsolete);
        // Electronic annotations may use these terms, so they are barred only without IEA.
        if (!filter.evidence.admits("IEA")) {
            addSubset(electronicOnly);
        }
        std::erase_if(masks, [](const Mask& mask) { return mask.terms.empty(); });
    }
    std::ranges::for_each(options.subsets, addSubset);
    if (!options.branchIds.empty()) {
        // The top of a branch may lie outside the analysed graph while some of its terms do not.
        const Hierarchy hierarchy =
            makeHierarchy(ontology, relations,
                          separateNamespaces(ontology).empty() ? CrossNamespaceEdges::Keep
                                                               : CrossNamespaceEdges::Drop,
                          progress);
        for (const std::string& id : options.branchIds) {
            progress.throwIfCancelled();
            const TermIndex top = ontology.resolve(id).term;
            masks.push_back({Kind::Branch, id,
                             top == noTerm ? std::vector<TermIndex>()
                                           : termsWithin(ontology, hierarchy, std::nullopt, top)});
        }
    }
    for (const std::string& id : options.termIds) {
        masks.push_back({Kind::Term, id, liveTerms(ontology, {&id, 1})});
    }
    if (!options.list.entries.empty()) {
        masks.push_back({Kind::List, options.list.path, liveTerms(ontology, options.list.entries)});
    }
    for (const std::string& id : filter.excludedTerms) {
        masks.push_back({Kind::ExcludedRows, id, liveTerms(ontology, {&id, 1})});
    }
    return masks;
}

} // namespace termfield
