// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/mask.h"

#include "model/statmech/analysis_options.h"

#include <algorithm>
#include <set>

namespace termfield {
namespace {

constexpr std::string_view neverToBeUsed = "gocheck_do_not_annotate";
constexpr std::string_view soonObsolete = "gocheck_obsoletion_candidate";
constexpr std::string_view electronicOnly = "gocheck_do_not_manually_annotate";

/// HPO's Frequency and Clinical modifier. Older releases have Clinical course beside the latter.
constexpr std::array qualifyingTops{"HP:0040279", "HP:0012823", "HP:0031797"};

/// Whether is_a links lead from the term up to `top`.
bool liesUnder(const Ontology& ontology, TermIndex term, TermIndex top)
{
    std::set<TermIndex> seen{term};
    for (std::vector<TermIndex> open{term}; !open.empty();) {
        const auto links = ontology.linksFrom(open.back());
        open.pop_back();
        for (const Link& link : links) {
            if (ontology.relations()[link.relation] == isARelation &&
                seen.insert(link.parent).second) {
                open.push_back(link.parent);
            }
        }
    }
    return seen.contains(top);
}

} // namespace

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

bool hasBarredSubset(const Ontology& ontology)
{
    return !ontology.subset(neverToBeUsed).empty() || !ontology.subset(soonObsolete).empty() ||
           !ontology.subset(electronicOnly).empty();
}

std::vector<std::string> qualifyingBranches(const Ontology& ontology,
                                            const std::optional<std::string>& root)
{
    std::vector<std::string> ids;
    std::vector<TermIndex> tops;
    const TermIndex rootTerm = root ? ontology.resolve(*root).term : noTerm;
    for (const char* id : qualifyingTops) {
        const auto [top, route] = ontology.resolve(id);
        if (route != Resolution::Route::Direct ||
            std::ranges::any_of(tops, [&, term = top](TermIndex other) {
                return liesUnder(ontology, term, other);
            })) {
            continue;
        }
        tops.push_back(top);
        if (rootTerm == noTerm || !liesUnder(ontology, rootTerm, top)) {
            ids.emplace_back(id);
        }
    }
    return ids;
}

std::vector<Mask> masksOf(const Ontology& ontology, const AnalysisOptions& analysed,
                          const Progress& progress)
{
    const MaskOptions& options = analysed.mask;
    const RowFilter& filter = analysed.filter;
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
    std::optional<Hierarchy> hierarchy;
    const auto addBranches = [&](Kind kind, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            progress.throwIfCancelled();
            // The top of a branch may lie outside the analysed graph while some of its terms do
            // not.
            if (!hierarchy) {
                hierarchy = makeHierarchy(ontology, analysed.relations,
                                          edgesBetweenNamespaces(ontology), progress);
            }
            const TermIndex top = ontology.resolve(id).term;
            masks.push_back({kind, id,
                             top == noTerm ? std::vector<TermIndex>()
                                           : termsWithin(ontology, *hierarchy, std::nullopt, top)});
        }
    };
    if (options.standardSubsets) {
        addBranches(Kind::QualifyingBranch, qualifyingBranches(ontology, analysed.root));
    }
    addBranches(Kind::Branch, options.branchIds);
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
