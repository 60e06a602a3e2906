// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/report_data.h"

#include <QSize>

namespace termfield {

/// The text of a report on a study. Its findings must have been tested.
class ReportPage
{
    Q_DECLARE_TR_FUNCTIONS(ReportPage)

public:
    struct Picture {
        QString title;
        QSize pixels;
        QByteArray png;
    };
    /// The pictures of each analysis.
    using Pictures = std::vector<std::vector<Picture>>;

    /// One page that needs no other file.
    static QString html(const ReportData& reportData, const Pictures& pictures);
    /// A ticket for each finding.
    static QString markdown(const ReportData& reportData);
};

} // namespace termfield
