// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"

#include <QCoreApplication>
#include <QLocale>

namespace termfield {

/// FieldFigures draws the scatter plots that are coloured by field.
class FieldFigures
{
    Q_DECLARE_TR_FUNCTIONS(FieldFigures)

public:
    static std::vector<ExplorePlot> plots();

private:
    /// f_t against LD_t, as in Fig. 3b of Hoyle and Brass, with the model's curve and band.
    static Figure usage(const PlotSource& source);
    /// Each subtree's significance against its shift.
    static Figure volcano(const PlotSource& source);

    static void addModel(Figure& figure, const Analysis& analysis, double zeroRow,
                         const QLocale& locale);
    static void addDirectionKey(Figure& figure, const QString& over, const QString& under);
};

} // namespace termfield
