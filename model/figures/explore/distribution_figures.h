// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"

#include <QCoreApplication>

namespace termfield {

/// DistributionFigures draws the plots of how counts and leaf descendants are distributed.
class DistributionFigures
{
    Q_DECLARE_TR_FUNCTIONS(DistributionFigures)

public:
    static std::vector<ExplorePlot> plots();

private:
    /// Count against rank, as in Fig. 1 of Hoyle and Brass.
    static Figure zipf(const PlotSource& source);
    static Figure cumulative(const PlotSource& source);
    /// The distribution of leaf descendants, as in their Fig. 3a.
    static Figure leaves(const PlotSource& source);
};

} // namespace termfield
