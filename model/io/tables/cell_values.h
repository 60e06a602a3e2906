// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace termfield {

using Cells = std::vector<std::string>;

std::size_t filledCount(const Cells& cells);
/// Empty beyond the last.
std::string_view cellAt(const Cells& cells, std::size_t column);
/// The trimmed parts between any of the separators, without the empty ones.
std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators);

/// The same in any letter case, and with underscores or runs of spaces between the words.
QString nameKey(std::string_view name);

bool isDigits(std::string_view cell);
/// Nothing but digits, points and commas; so also an empty cell.
bool hasOnlyNumerals(std::string_view cell);
/// Nothing unless it is all digits of that base, and fits.
std::optional<std::size_t> parseDigits(std::string_view cell, int base = 10);
/// Like GO:0005634, an IRI or GO_0005634, and unlike a heading such as go_id_2020.
bool looksLikeId(std::string_view cell);
/// "go" for any of those three.
std::string prefixOf(std::string_view id);
bool areIdsOfOneKind(std::string_view one, std::string_view other);
/// One of GO's or HPO's.
bool isEvidenceCode(std::string_view cell);
/// Whether NOT is among the qualifiers.
bool isNegated(std::string_view qualifiers);
/// "true", "yes" and their like.
bool isAffirmative(std::string_view cell);
/// YYYYMMDD, with or without hyphens, and perhaps with a time after it.
std::optional<std::uint32_t> parseDate(std::string_view cell);
/// A whole number, also as programs write it: 12.0, 1.2E+3, or 1,234,567 in groups. 1.234 and
/// 1,234 could be fractions, so they are none.
std::optional<std::uint32_t> parseCount(std::string_view cell);
/// "9606" for that, taxon:9606 and NCBITaxon:9606.
std::string_view taxonNumber(std::string_view taxon);

/// GO's evidence code for a class of the Evidence & Conclusion Ontology; empty if it has none.
std::string_view evidenceCodeOf(std::string_view ecoId);

} // namespace termfield
