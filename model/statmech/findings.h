// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/subtree_tester.h"

namespace termfield {

/// A Finding is a subtree that is significantly over- or under-used.
struct Finding {
    Node node = noNode;
    /// The test when the finding was taken, with the shifts of earlier findings applied.
    SubtreeTest test;
    /// The smallest earlier finding that contains this one.
    Node within = noNode;
    /// Whether earlier findings changed its test, by sharing terms with it or by moving the overall
    /// level by more than a tenth of its shift.
    bool allowsForEarlier = false;
};

struct SubtreeReport {
    static constexpr std::size_t maxFindings = 200;

    std::vector<SubtreeTest> tests; ///< By Node, each against the fit alone.
    std::vector<Finding> findings;
    bool truncated = false;
    double log10Threshold = 0; ///< log10(alpha / terms)
};

/// Tests every subtree. Nested subtrees repeat one signal, so findings are taken in stages: the
/// strongest subtree is recorded, its shift applied and the overall level fitted again before the
/// next one is chosen. A subtree that holds every term in the fit is that level, and no finding.
SubtreeReport testSubtrees(const Dag& dag, const TermGroups& terms, const Parameters& parameters,
                           SubtreeTester::Level level, double alpha, const Progress& progress = {});

} // namespace termfield
