// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/project_fields.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// Reads or writes the keys "filter" and "mask".
void describeRestrictions(ProjectFields& fields, AnalysisOptions& options);
/// The same two keys, for a command's JSON.
QJsonObject restrictionsJson(AnalysisOptions options);

} // namespace termfield
