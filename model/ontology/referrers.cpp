// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/referrers.h"

#include <algorithm>

namespace termfield {
namespace {

/// The live terms whose ids stand in a text as words.
std::vector<TermIndex> termsQuotedIn(const Ontology& ontology, std::string_view text)
{
    constexpr std::string_view separators = " \t\n,;.()[]{}'\"/";
    std::vector<TermIndex> terms;
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos;) {
        const std::size_t begin = text.find_last_of(separators, colon) + 1;
        const std::size_t end = text.find_first_of(separators, colon);
        const std::string_view word = text.substr(begin, end - begin);
        if (const TermIndex term = ontology.resolve(word).term;
            term != noTerm && !word.ends_with(':')) {
            terms.push_back(term);
        }
        colon = text.find(':', end);
    }
    return terms;
}

} // namespace

std::vector<Referrer> referrersTo(const Ontology& ontology, const std::vector<bool>& goes,
                                  const Progress& progress)
{
    using Kind = Referrer::Kind;
    std::vector<Referrer> referrers;
    const auto offer = [&](const Referrer& referrer) {
        if (referrer.target != noTerm && goes[referrer.target] && !goes[referrer.term]) {
            referrers.push_back(referrer);
        }
    };
    for (const Link& link : ontology.links()) {
        offer({link.child, link.parent, Kind::Relation, link.relation});
    }
    for (const auto& [subject, target] : ontology.axiomReferences()) {
        offer({subject, target, Kind::LogicalAxiom});
    }
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        progress.throwIfCancelled(term);
        if (ontology[term].obsolete) {
            offer({term, ontology.resolve(ontology[term].id).term, Kind::Replacement});
            continue;
        }
        for (const TermIndex target : termsQuotedIn(ontology, ontology[term].definition)) {
            offer({term, target, Kind::TextDefinition});
        }
    }
    std::ranges::sort(referrers);
    referrers.erase(std::ranges::unique(referrers).begin(), referrers.end());
    return referrers;
}

} // namespace termfield
