// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"

#include <QCoreApplication>

namespace termfield {

/// SetFigures draws the plots that put annotation sets side by side.
class SetFigures
{
    Q_DECLARE_TR_FUNCTIONS(SetFigures)

public:
    static std::vector<ExplorePlot> plots();

private:
    /// The first rows of each pattern of branchMap(), against the sets.
    static Figure heatMap(const PlotSource& source);
};

} // namespace termfield
