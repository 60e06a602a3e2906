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
/// The number of cells without the empty ones at the end, which spreadsheets add.
std::size_t usedWidth(const Cells& cells);
/// The cell in that column; empty beyond the last.
std::string_view cellAt(const Cells& cells, std::size_t column);
/// The trimmed parts between any of the separators, without the empty ones.
std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators);
/// The items of a list, without the brackets and quotes with which Python or R print it.
std::vector<std::string_view> itemsOf(std::string_view list, std::string_view separators);
/// 12 for 12.0, which is how pandas writes whole numbers in a column that has an empty cell.
std::string_view withoutPointZero(std::string_view cell);

/// A key for matching names, which ignores letter case, underscores and runs of spaces.
QString nameKey(std::string_view name);
/// The same, but with a space for each run of punctuation.
QString wordsKey(std::string_view name);

/// Whether the cell is what a program writes for nothing, such as NA or a dash. Case matters, since
/// the fly has the genes na and nan.
bool isPlaceholder(std::string_view cell);

bool isDigits(std::string_view cell);
/// Whether the cell has nothing but digits, points and commas. An empty cell passes.
bool hasOnlyNumerals(std::string_view cell);
/// The cell as a number, if it is all digits of that base and fits.
std::optional<std::size_t> parseDigits(std::string_view cell, int base = 10);
/// Whether the cell is like GO:0005634, an IRI or GO_0005634, and not a heading such as go_id_2020.
bool looksLikeId(std::string_view cell);
/// An id's prefix in lower case: "go" for any of those three.
std::string prefixOf(std::string_view id);
bool areIdsOfOneKind(std::string_view one, std::string_view other);
/// Whether the cell is one of GO's or HPO's evidence codes.
bool isEvidenceCode(std::string_view cell);
/// Whether NOT is among the qualifiers.
bool isNegated(std::string_view qualifiers);
/// Whether the cell is "true", "yes" or the like.
bool isAffirmative(std::string_view cell);
/// Parses YYYYMMDD, with or without hyphens, and perhaps with a time after it.
std::optional<std::uint32_t> parseDate(std::string_view cell);
/// Parses a whole number, also as programs write it: 12.0, 1.2E+3, or 1,234,567 in groups. 1.234
/// and 1,234 could be fractions, and so are refused.
std::optional<std::uint32_t> parseCount(std::string_view cell);
/// A taxon's NCBI number: "9606" for 9606, taxon:9606 and NCBITaxon:9606.
std::string_view taxonNumber(std::string_view taxon);

/// GO's evidence code for a class of the Evidence & Conclusion Ontology; empty if it has none.
std::string_view evidenceCodeOf(std::string_view ecoId);

} // namespace termfield
