// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/thesaurus/comparison.h"

#include <QCoreApplication>

namespace termfield {

/// The figures with a row for each word or thesaurus, and in it a dot for each corpus.
class DotFigures
{
    Q_DECLARE_TR_FUNCTIONS(DotFigures)

public:
    /// The measures that are shown together as small multiples, in rows of three.
    static constexpr std::array multiples{Measure::Breadth2,     Measure::Depth2,
                                          Measure::Breadth2Loss, Measure::Precision,
                                          Measure::Recall,       Measure::F1};

    /// The probabilities of a headword's synonyms, on a logarithmic axis. An item is an Entry.
    static Figure headword(const ComparisonPointer& comparison, Entry headword,
                           const QLocale& locale);
    /// One measure, with dots whose areas show the numbers of pairs. An item is a thesaurus.
    static Figure measure(const ComparisonPointer& comparison, Measure measure,
                          const QLocale& locale);
};

} // namespace termfield
