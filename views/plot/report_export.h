// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/report_data.h"

#include <QImage>

namespace termfield {

/// The figures of each analysis of a report.
using ReportImages = std::vector<std::vector<QImage>>;

/// The file types of a report: html, pdf and md.
QStringList reportSuffixes();
/// Draws what a report of that type shows, and so runs on the GUI thread.
ReportImages drawReportImages(const ReportData& reportData, const QString& suffix);
/// The content of the report's file. It runs on any thread, once the findings have been tested.
QByteArray renderReport(const ReportData& reportData, const ReportImages& images,
                        const QString& suffix);

} // namespace termfield
