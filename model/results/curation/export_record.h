// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/io/inputs.h"
#include "model/results/report.h"

namespace termfield {

/// The ExportRecord says how a result was made: the files with their versions and checksums, the
/// options, and the command. Every export carries it. It names files, but not their folders.
class ExportRecord
{
    Q_DECLARE_TR_FUNCTIONS(ExportRecord)

public:
    static ReportSection files(const Inputs& inputs);
    static ReportSection options(const Analysis& analysis);
    /// Both, and the command, as lines of text.
    static QString text(const Inputs& inputs, const Analysis& analysis);
    static QString text(const Inputs& before, const Inputs& after, const AnalysisDiff& change);
    /// "name, SHA-256 ..." for each.
    static QStringList fileLines(const Checksums& checksums);
};

} // namespace termfield
