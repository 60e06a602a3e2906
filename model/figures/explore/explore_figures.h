// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/figures/figure.h"
#include "model/io/inputs.h"
#include "model/statmech/analysis.h"

#include <array>

namespace termfield {

enum class ExploreFigure { Usage, Icicle, Volcano, Zipf, Cumulative, Leaves };

inline constexpr std::array exploreFigures{ExploreFigure::Usage,      ExploreFigure::Icicle,
                                           ExploreFigure::Volcano,    ExploreFigure::Zipf,
                                           ExploreFigure::Cumulative, ExploreFigure::Leaves};

/// The window and the command line both get their figures here. Items are nodes.
Figure makeExploreFigure(ExploreFigure kind, const std::shared_ptr<const Analysis>& analysis,
                         const Inputs& inputs);

/// `node` may be noNode, and `change` null.
Figure makeGraphFigure(const std::shared_ptr<const Analysis>& analysis, Node node,
                       const Inputs& inputs);
Figure makeChangeFigure(const std::shared_ptr<const AnalysisDiff>& change, const Inputs& before,
                        const Inputs& after);

/// What starts the names of an analysis's files, such as "cellular_component-". May be empty.
QString filePrefixOf(const Analysis& analysis);

} // namespace termfield
