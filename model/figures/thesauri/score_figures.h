// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/results/thesauri/pruning.h"

namespace termfield {

/// The figures of how well thesauri fit a corpus.
class ScoreFigures
{
    Q_DECLARE_TR_FUNCTIONS(ScoreFigures)

public:
    // An item is a thesaurus.
    static Figure frontier(const ComparisonPointer& comparison, std::size_t corpus,
                           const QLocale& locale);
    static Figure precisionRecall(const ComparisonPointer& comparison, std::size_t corpus,
                                  const QLocale& locale);

    static Figure pruning(const PruningSuggestions& suggestions, const Pruning& pruning,
                          const QLocale& locale);
    static QString pairsText(std::size_t pairs, const QLocale& locale);
};

/// An empty figure with a name, a title, and the record of how the comparison was made.
Figure comparisonFigure(const Comparison& comparison, const QString& name, const QString& title);

} // namespace termfield
