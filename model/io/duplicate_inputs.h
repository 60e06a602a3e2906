// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/ontology/annotation_set.h"

#include <QStringList>

namespace termfield {

/// The paths without duplicates, each of which gets a note. A duplicate has the same lines as an
/// earlier file, whatever its compression, encoding and line ends, and is read in the same way.
QStringList withoutRepeatedFiles(const QStringList& paths, const ReadingChoices& choices,
                                 QStringList& notes, const Progress& progress);

/// Merges the objects that the set's files clearly write in different ways. Returns notes on what
/// was merged, and on what may be one object but stays apart.
QStringList joinObjectsAcrossFiles(AnnotationSet& annotations);

} // namespace termfield
