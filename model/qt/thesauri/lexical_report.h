// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/report.h"
#include "model/qt/thesauri/lexical_study.h"

#include <QJsonObject>

namespace termfield {

/// What was read and what came of it, for people and for scripts.
class LexicalReport
{
    Q_DECLARE_TR_FUNCTIONS(LexicalReport)

public:
    // As the files have them.
    static ReportSection describe(const ThesaurusFile& file);
    static ReportSection describe(const CorpusFiles& files);
    static QJsonObject json(const ThesaurusFile& file);
    static QJsonObject json(const CorpusFiles& files);

    static Report inputs(const LexicalStudy& study);
    /// The main scores, for a terminal.
    static Report results(const LexicalStudy& study, double beta);
    static QJsonObject json(const LexicalStudy& study, double beta);
    static QJsonObject headwordJson(const Comparison& comparison, Entry headword);
};

} // namespace termfield
