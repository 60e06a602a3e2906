// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/edit_preview.h"
#include "model/results/report.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace termfield {

/// What an edit would do, for people and for scripts.
class PreviewReport
{
    Q_DECLARE_TR_FUNCTIONS(PreviewReport)

public:
    static Report report(const EditPreview& preview);
    static QJsonObject json(const EditPreview& preview);

private:
    static ReportSection rows(const EditPreview& preview);
    static ReportSection children(const EditPreview& preview);
    static ReportSection ancestors(const EditPreview& preview);
    static ReportSection referrers(const EditPreview& preview);
    static ReportSection fits(const EditPreview& preview);
};

} // namespace termfield
