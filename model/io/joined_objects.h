// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"

#include <QStringList>

namespace termfield {

/// Makes one object of each that the set's files plainly write in different ways. Returns notes on
/// what was joined, and on what may be one object but stays apart.
QStringList joinObjectsAcrossFiles(AnnotationSet& annotations);

} // namespace termfield
