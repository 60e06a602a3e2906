// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// The paths of the Gene Ontology and the human annotations that are compiled into the program.
QStringList examplePaths();

/// The namespace of the paper's figures.
inline constexpr const char* exampleNamespace = "cellular_component";

QString exampleCredit();

} // namespace termfield
