// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/io/tables/cell_values.h"

namespace termfield {

/// The heading's ASCII letters and digits, in lower case: "geneid" for "#Gene ID".
std::string plainHeading(std::string_view heading);

/// Whether the heading names genes, or their transcripts or proteins.
bool namesGenes(std::string_view heading);

/// Whether a heading names annotated objects, so that the table is no taxonomy.
bool namesObjects(const Cells& header);

/// Whether the heading says that its terms are those of GO or HPO.
bool namesOntology(std::string_view heading);

/// Whether the heading names a place on a genome.
bool namesPlace(std::string_view heading);

/// Whether terms under the heading only stand beside the annotated one, as its parents do.
bool namesRelatedTerms(std::string_view heading);

/// The usual role of a column with that heading, in a table of annotations.
std::optional<ColumnRole> annotationRoleOf(std::string_view heading);
/// The usual role of a column with that heading, in a child-parent table.
std::optional<ColumnRole> ontologyRoleOf(std::string_view heading);

/// The first column whose heading matches the regular expression, as nameKey() spells it.
std::optional<std::size_t> columnHeaded(const Cells& header, const char* pattern);
/// The columns' headings in quotes, or else their numbers, as a list for a message.
QString columnNames(const Cells& header, std::span<const std::size_t> columns);
/// The index of a column that is chosen by its heading, or by its number from 1. Throws InputError
/// if the table has no such column.
std::size_t findColumn(const QString& choice, const Cells& header, std::size_t width,
                       const LineReader& file);

/// The first column with that role, or npos.
template <typename Role>
std::size_t columnOf(const std::vector<Role>& roles, ColumnRole role)
{
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? npos : found - roles.begin();
}

} // namespace termfield
