// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/thesaurus/comparison.h"

#include <QCoreApplication>

namespace termfield {

/// The figures of what thesauri share, and of how far corpora lie apart.
class OverlapFigures
{
    Q_DECLARE_TR_FUNCTIONS(OverlapFigures)

public:
    /// A Venn diagram of two or three thesauri, and an UpSet plot of more.
    static Figure overlaps(const ComparisonPointer& comparison, bool countsPairs,
                           const QLocale& locale);
    static Figure corpusTree(const Comparison& comparison, Metric metric);
    static Figure distanceMatrix(const Comparison& comparison, Metric metric,
                                 const QLocale& locale);

private:
    struct Counts;
    static void drawVenn(Figure& figure, const Counts& counts, const QLocale& locale);
    static void drawUpSet(Figure& figure, const Counts& counts, const QLocale& locale);
    static Figure corpusFigure(const Comparison& comparison, Metric metric, const QString& name,
                               const QString& title);
};

} // namespace termfield
