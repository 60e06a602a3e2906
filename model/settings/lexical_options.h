// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"
#include "model/thesaurus/scoring_options.h"

namespace termfield {

/// These options say how thesauri are scored against corpora.
OptionList lexicalOptions(ScoringOptions& options, QString& stopWordFile, double& beta);

} // namespace termfield
