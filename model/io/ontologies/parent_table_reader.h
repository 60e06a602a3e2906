// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"
#include "model/io/reading_choices.h"

namespace termfield {

/// Reads a table with a term and its parents on each row. Returns how its columns were taken.
/// Throws ChoiceNeeded where that is not clear.
ReadingQuestion readParentTable(LineReader& file, std::span<const ColumnChoice> chosen,
                                OntologyDraft& draft);

} // namespace termfield
