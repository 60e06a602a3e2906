// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"
#include "model/support/progress.h"

#include <QString>

namespace termfield {

/// A term that matches a search.
struct SearchHit {
    TermIndex term = noTerm;
    /// The synonym or the old id through which the term was found; otherwise empty.
    QString foundAs;
};

struct SearchResult {
    static constexpr std::size_t maxHits = 200;

    std::vector<SearchHit> hits; ///< Best first.
    std::size_t total = 0;       ///< Including those beyond maxHits.
};

/// Finds live terms by id, name or synonym, in any letter case. Whole matches come before partial
/// ones and names before synonyms; among equals, those for which `isPreferred` holds come first.
SearchResult searchTerms(const Ontology& ontology, const QString& query,
                         const std::function<bool(TermIndex)>& isPreferred,
                         const Progress& progress = {});

} // namespace termfield
