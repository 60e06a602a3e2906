// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/report.h"
#include "model/statmech/study.h"

#include <QJsonArray>
#include <QJsonObject>

namespace termfield {

/// What was read, and what became of every row, for the window and for JSON alike.
class ImportReport
{
    Q_DECLARE_TR_FUNCTIONS(ImportReport)

public:
    static ReportSection files(const Inputs& inputs);
    static ReportSection rows(const Study& study, const QLocale& locale = {});
    /// The first rows of each fate but "counted", with their files and lines.
    static ReportSection examples(const Study& study);
    /// For the status bar.
    static QString oneLine(const Study& study);

    static QJsonArray filesJson(std::span<const SourceFile> files);
    static QJsonObject rowsJson(const Study& study);
    static QJsonObject examplesJson(const Study& study);

private:
    struct Fate {
        const char* key;
        QString label;
        QString explanation;
        std::size_t count;
        std::span<const RowExample> examples;
    };

    static std::vector<Fate> fatesOf(const Study& study);
};

} // namespace termfield
