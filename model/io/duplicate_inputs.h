// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/ontology/annotation_set.h"

#include <QStringList>

namespace termfield {

/// The paths without each that repeats an earlier file and is read in the same way. A copy with the
/// same lines is a repeat, whatever its compression, encoding and line ends. Each gets a note.
QStringList withoutRepeatedFiles(const QStringList& paths, const ReadingChoices& choices,
                                 QStringList& notes, const Progress& progress);

/// Makes one object of each that the set's files plainly write in different ways. Returns notes on
/// what was joined, and on what may be one object but stays apart.
QStringList joinObjectsAcrossFiles(AnnotationSet& annotations);

} // namespace termfield
