// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_edit.h"

namespace termfield {

/// A DiffLine is one row of an edit as the user reads it.
struct DiffLine {
    enum class Kind { Unchanged, Removed, Added, Gap };

    Kind kind = Kind::Gap;
    // Its numbers in the old and the new file, or 0 where it has none.
    std::size_t before = 0;
    std::size_t after = 0;
    QString text = {};
};

/// The lines that the edit changes, with the two on each side of them, for which the file is read.
/// A very long diff has none of those. Throws Failure and Cancelled.
std::vector<DiffLine> diffInContext(const ThesaurusEdit& edit, const Progress& progress = {});

} // namespace termfield
