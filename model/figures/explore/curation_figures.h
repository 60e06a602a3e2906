// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/figures/figure.h"

#include <QCoreApplication>

namespace termfield {

/// Their items are nodes: of the later analysis, where there are two.
class CurationFigures
{
    Q_DECLARE_TR_FUNCTIONS(CurationFigures)

public:
    /// A term's nearest ancestors and its children. `node` may be noNode.
    static Figure neighbourhood(const Analysis& analysis, Node node);
    /// Each term's field in the later analysis against that in the earlier. `change` may be null.
    static Figure fieldAgainstField(const AnalysisDiff* change);
};

} // namespace termfield
