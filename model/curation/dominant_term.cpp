// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/dominant_term.h"

namespace termfield {

Node dominantTerm(const Analysis& analysis)
{
    const std::vector<std::uint32_t>& counts = analysis.usage.direct;
    const Node proteinBinding = analysis.dag.node(analysis.ontology->resolve("GO:0005515").term);
    if (proteinBinding != noNode) {
        return counts[proteinBinding] > 0 ? proteinBinding : noNode;
    }
    const auto largest = std::ranges::max_element(counts);
    return analysis.fit() && *largest > analysis.usage.annotations() / 5
               ? static_cast<Node>(largest - counts.begin())
               : noNode;
}

} // namespace termfield
