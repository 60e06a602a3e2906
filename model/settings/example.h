// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_recipe.h"

#include <QStringList>

namespace termfield {

/// The paths of the Gene Ontology and the human annotations that are compiled into the program.
QStringList examplePaths();
/// The example's second set: the counts of all species in Swiss-Prot.
SetFile exampleSet();
/// The whole example.
InputRecipe exampleRecipe();

/// The namespace of the paper's figures.
inline constexpr const char* exampleNamespace = "cellular_component";

QString exampleCredit();

} // namespace termfield
