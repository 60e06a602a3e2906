// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

namespace termfield {

/// A finding's context holds the ordinary reasons that there may be for it.
struct FindingContext {
    /// The smallest other finding of the same scale that contains it, or noNode.
    Node holder = noNode;
    /// For an under-used one: the other sets that use it no more than three times less than
    /// expected.
    std::vector<std::string> usedBy;
    int medianYear = 0;   ///< Of its terms' creation, where undated ones count as the oldest; or 0.
    bool isYoung = false; ///< That year is among the ontology's last five.
    /// For an over-used one: the reference, source or value of a further column that at least two
    /// thirds of its rows have.
    std::string dominantValue;
    double dominantShare = 0;
};

/// One for each finding of the study's analysis at that index.
std::vector<FindingContext> findingContexts(const Study& study, std::size_t index);

/// A finding's place in the list that an editor reads.
struct ListedFinding {
    std::uint32_t index = 0;
    int depth = 0; ///< The number of findings that it stands under.
};

/// The local findings and then the broad ones, strongest first, each followed by those that it
/// holds.
std::vector<ListedFinding> listedFindings(const Analysis& analysis);

} // namespace termfield
