// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"

namespace termfield {

/// Makes the sets of inputs whose annotations are so far those of the default set: it splits that,
/// reads the named sets and the constraints, and pools the sets. Throws Failure and Cancelled.
void readSets(Inputs& inputs, const ReadingChoices& choices, const Progress& progress);

/// The file's name without its endings, and lengthened until it is a set's name that is not taken.
QString unusedSetName(const QString& path, const QStringList& taken);

/// Why a set cannot have that name; empty if it can.
QString setNameProblem(const QString& name);

} // namespace termfield
