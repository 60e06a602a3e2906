// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"
#include "model/thesaurus/scoring_options.h"

namespace termfield {

/// The most values of β that the table takes at once.
inline constexpr std::size_t mostBetas = 8;

/// These options say how thesauri are scored against corpora.
OptionList lexicalOptions(ScoringOptions& options, QString& stopWordFile,
                          std::vector<double>& betas);

} // namespace termfield
