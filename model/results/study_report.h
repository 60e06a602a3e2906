// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/report.h"
#include "model/statmech/study.h"

namespace termfield {

class StudyReport
{
    Q_DECLARE_TR_FUNCTIONS(StudyReport)

public:
    /// The files, and what became of their rows.
    static Report inputs(const Inputs& inputs, const Study& study);
    /// The fit, the distributions and the derived figures.
    static Report analysis(const Analysis& analysis, const QLocale& locale = {});
    /// The fitted values beside those that the data were simulated with.
    static ReportSection truth(const Analysis& analysis, const SimulationTruth& truth);
    static ReportSection graph(const GraphShape& shape, const QLocale& locale = {});

private:
    static ReportSection size(const Analysis& analysis, const QLocale& locale);
    static ReportSection fit(const Analysis& analysis, const QLocale& locale);
    static ReportSection lambdas(const Analysis& analysis, const QLocale& locale);
    static ReportSection distributions(const Analysis& analysis, const QLocale& locale);
    static ReportSection derived(const Analysis& analysis, const QLocale& locale);
    static QString verdict(const RivalComparison& comparison, const QString& rivalWins,
                           const QLocale& locale);
};

} // namespace termfield
