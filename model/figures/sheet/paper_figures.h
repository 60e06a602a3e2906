// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/classroom/gas_figures.h"
#include "model/statmech/analysis.h"
#include "model/statmech/regular_tree.h"

namespace termfield {

/// PaperFigures draws the panels of Hoyle and Brass's figures that no workspace has as a plot.
class PaperFigures
{
    Q_DECLARE_TR_FUNCTIONS(PaperFigures)

public:
    /// The root with its largest children and grandchildren (Fig. 1, right).
    static Figure topOfOntology(const Analysis& analysis);
    /// The tree with its terms numbered, and its leaves named as classes (Fig. 2, left).
    static Figure treeOfClasses(const Experiment& experiment, const Excerpt& excerpt);
    /// The lattice with those classes beside its objects (Fig. 2, right).
    static Figure latticeOfClasses(const Experiment& experiment, const Excerpt& excerpt,
                                   const QLocale& locale);
    /// Eq. 12, which needs no graph (the inset of Fig. 3a).
    static Figure regularLeaves(const RegularTree& tree, const QLocale& locale);
};

} // namespace termfield
