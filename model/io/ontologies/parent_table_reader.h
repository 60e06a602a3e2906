// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/ontology_draft.h"
#include "model/io/reading_choices.h"

namespace termfield {

/// Whether a file's headings, or its ids, leave no doubt that it is a table of children and
/// parents.
bool isPlainlyParentTable(std::string_view head);
/// From 0 to 1: how much the values in a table's first two columns are of one kind.
double likenessToParentTable(std::string_view head);

/// Reads a table with a term and its parents on each row. Returns how its columns were taken.
/// Throws ChoiceNeeded where that is not clear.
ReadingQuestion readParentTable(LineReader& file, std::span<const ColumnChoice> chosen,
                                OntologyDraft& draft);

} // namespace termfield
