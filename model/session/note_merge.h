// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/notes.h"

#include <QStringList>

namespace termfield {

/// The result of a three-way merge of notes.
struct MergedNotes {
    Notes notes;
    /// The ids of the notes that both sides changed in different ways, and that hold both versions.
    QStringList conflicts;
};

/// Merges two sets of notes that were both made from `base`. A change on one side is taken, and an
/// edit outweighs a deletion. Where both changed a note, ours is added below theirs.
MergedNotes mergeNotes(const Notes& base, const Notes& ours, const Notes& theirs);

} // namespace termfield
