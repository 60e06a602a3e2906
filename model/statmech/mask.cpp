// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/mask.h"

#include "model/ontology/refusal.h"

namespace termfield {
namespace {

constexpr std::string_view neverToBeUsed = "gocheck_do_not_annotate";
constexpr std::string_view soonObsolete = "gocheck_obsoletion_candidate";
constexpr std::string_view electronicOnly = "gocheck_do_not_manually_annotate";

} // namespace

bool hasStandardMask(const Ontology& ontology)
{
    return !ontology.subset(neverToBeUsed).empty() || !ontology.subset(soonObsolete).empty() ||
           !ontology.subset(electronicOnly).empty();
}

std::vector<bool> maskedTerms(const Ontology& ontology, const MaskOptions& options,
                              const RowFilter& filter)
{
    std::vector<bool> masked(ontology.size());
    const auto maskSubset = [&](std::string_view name) {
        for (const TermIndex term : ontology.subset(name)) {
            masked[term] = true;
        }
    };
    if (options.standardSubsets) {
        maskSubset(neverToBeUsed);
        maskSubset(soonObsolete);
        // Electronic annotations may use these terms, so they are barred only without IEA.
        if (filter.excludes("IEA")) {
            maskSubset(electronicOnly);
        }
    }
    for (const std::string& id : options.termIds) {
        const TermIndex term = ontology.resolve(id).term;
        if (term == noTerm) {
            throw Refusal(Refusal::Kind::UnknownTerm, id);
        }
        masked[term] = true;
    }
    return masked;
}

} // namespace termfield
