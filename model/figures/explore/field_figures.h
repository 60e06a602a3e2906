// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/analysis.h"

#include <QCoreApplication>

namespace termfield {

/// The figures that are coloured by field.
class FieldFigures
{
    Q_DECLARE_TR_FUNCTIONS(FieldFigures)

public:
    /// f_t against LD_t, as in Fig. 3b of Hoyle and Brass, with the model's curve and band.
    static Figure usage(const Analysis& analysis);
    /// Each subtree's significance against its shift.
    static Figure volcano(const Analysis& analysis);
    static Figure icicle(const Analysis& analysis);

    /// The key to tiles that have their field's colour, and a flag for a finding.
    static void addTileKey(Figure& figure);

private:
    static void addModel(Figure& figure, const Analysis& analysis, double zeroRow);
    static void addDirectionKey(Figure& figure, const QString& over, const QString& under);
};

} // namespace termfield
