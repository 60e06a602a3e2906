// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/report.h"
#include "model/results/thesauri/lexical_study.h"

namespace termfield {

/// What was read and what came of it, in words.
class LexicalReport
{
    Q_DECLARE_TR_FUNCTIONS(LexicalReport)

public:
    // As the files have them.
    static ReportSection describe(const ThesaurusFile& file);
    static ReportSection describe(const CorpusFiles& files);

    static Report inputs(const LexicalStudy& study);
    /// The main scores, for a terminal.
    static Report results(const LexicalStudy& study, double beta);
};

} // namespace termfield
