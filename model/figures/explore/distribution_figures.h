// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/analysis.h"

#include <QCoreApplication>

namespace termfield {

/// The figures of how counts and leaf descendants are distributed.
class DistributionFigures
{
    Q_DECLARE_TR_FUNCTIONS(DistributionFigures)

public:
    /// Count against rank, as in Fig. 1 of Hoyle and Brass.
    static Figure zipf(const Analysis& analysis);
    static Figure cumulative(const Analysis& analysis);
    /// Their Fig. 3a.
    static Figure leaves(const Analysis& analysis);
};

} // namespace termfield
