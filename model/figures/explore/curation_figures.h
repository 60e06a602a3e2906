// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"

#include <QCoreApplication>

namespace termfield {

/// CurationFigures draws the plots of the selected term and of a comparison.
class CurationFigures
{
    Q_DECLARE_TR_FUNCTIONS(CurationFigures)

public:
    static std::vector<ExplorePlot> plots();

private:
    static Figure neighbourhood(const PlotSource& source);
    static Figure fieldAgainstField(const PlotSource& source);
};

} // namespace termfield
