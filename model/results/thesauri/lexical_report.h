// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/report.h"
#include "model/results/thesauri/lexical_study.h"

namespace termfield {

/// The reports on thesauri and corpora: what was read, and how it scored.
class LexicalReport
{
    Q_DECLARE_TR_FUNCTIONS(LexicalReport)

public:
    // These describe the files as they were read, before any scoring.
    static ReportSection describe(const ThesaurusFile& file);
    static ReportSection describe(const CorpusFiles& files);

    static Report inputs(const LexicalStudy& study);
    /// The main scores, for a terminal.
    static Report results(const LexicalStudy& study, const std::vector<double>& betas);
    /// Quotations of a headword and its synonym from each corpus.
    static QString examplesHtml(const Comparison& comparison, Entry headword, Entry synonym,
                                const Progress& progress);
};

} // namespace termfield
