// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/origin.h"
#include "model/results/curation/report_data.h"

#include <QJsonObject>

namespace termfield {

/// The output of studyJson(), with each finding's robustness.
QJsonObject withRobustness(QJsonObject study, const ReportData& reportData);
/// The first rows of each of its tables.
QJsonObject originJson(const std::shared_ptr<const Origin>& origin);

} // namespace termfield
