// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/tally.h"

namespace termfield {

/// Terms that are unused on purpose. They stay in the graph but leave the fit and the tests.
struct MaskOptions {
    /// GO's own subsets of terms that must not be used.
    bool standardSubsets = true;
    std::vector<std::string> termIds;

    bool operator==(const MaskOptions&) const = default;
};

/// Whether MaskOptions::standardSubsets can mask anything in this ontology.
bool hasStandardMask(const Ontology& ontology);

/// By TermIndex. Throws Refusal for an id that the ontology does not have.
std::vector<bool> maskedTerms(const Ontology& ontology, const MaskOptions& options,
                              const RowFilter& filter);

} // namespace termfield
