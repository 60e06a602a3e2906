// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/report.h"
#include "model/statmech/size/size_study.h"

#include <QCoreApplication>

namespace termfield {

/// Optimal size in plain words.
class SizeReport
{
    Q_DECLARE_TR_FUNCTIONS(SizeReport)

public:
    /// The optimal depth at one |O|, without symbols.
    static QString answer(const Staircase& staircase, double logObjects);
    /// The optimum at one |O|, with its leaves, n-bar and I.
    static QString optimum(const Staircase& staircase, double logObjects);
    static QString scalingLaw(const SizeSettings& settings);
    /// Why the staircase is flat where n-bar is held.
    static QString whyFlat();
    static QString whyImpossible(const SizeSettings& settings);
    /// With the settings that an exported figure records.
    static QString settingsLine(const SizeSettings& settings);
    static Report assessment(const QString& name, const SizeAssessment& assessment, double omega);

private:
    static ReportSection asRegularTree(const QString& name, const SizeAssessment& assessment);
};

} // namespace termfield
