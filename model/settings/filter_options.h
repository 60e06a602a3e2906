// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// These options are the filters and the masks. Setting a list of objects reads its file. A list
/// of masked terms gets only its path, since reading it takes an ontology.
OptionList filterOptions(AnalysisOptions& options);

/// UnknownNames are the terms and subsets that filters and masks name, but no ontology has.
struct UnknownNames {
    std::vector<std::string> terms;
    std::vector<std::string> subsets;
};

/// Removes such names and returns them. They do nothing in the window, but a command refuses them.
UnknownNames removeUnknownNames(AnalysisOptions& options,
                                const std::vector<const Ontology*>& ontologies);

} // namespace termfield
