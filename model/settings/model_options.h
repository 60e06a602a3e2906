// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"
#include "model/statmech/analysis_options.h"
#include "model/statmech/size/staircase.h"

namespace termfield {

/// These options say what is analysed, and with which model.
OptionList modelOptions(AnalysisOptions& options);
/// The same as commands take them: with the table of classes, which a project counts as an input.
OptionList modelOptionsWithClasses(AnalysisOptions& options, QString& classPath);
/// These options describe the regular trees whose optimal size is sought.
OptionList sizeOptions(SizeSettings& settings);

} // namespace termfield
