// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/thesaurus/part_of_speech.h"

#include <functional>

namespace termfield {

// What a thesaurus of pairs shares with a table of probabilities.

/// A PairTableLayout says which columns of a table of pairs hold what.
struct PairTableLayout {
    char delimiter = '\t';
    std::size_t headerLine = 0; ///< 0 if it has no header.
    std::size_t headword = 0;
    std::size_t synonym = 1;
    /// The columns with headings such as synonym2 and synonym3.
    std::vector<std::size_t> furtherSynonyms;
    bool hasLists = false; ///< The heading is plural, so a cell can hold several synonyms.
    std::size_t columns = 2;
    std::optional<std::size_t> partOfSpeech;
    /// The columns of f_i and p_ij, in a table of probabilities.
    std::optional<std::size_t> f;
    std::optional<std::size_t> p;
};

/// Detects the layout from a header, or from rows that are two words and perhaps a part of speech.
std::optional<PairTableLayout> pairTableLayout(std::string_view head);

/// Calls `visit` with the cells of each row, padded to the columns of the layout, and the row's
/// part of speech.
void forEachPairRow(LineReader& file, const PairTableLayout& layout,
                    const std::function<void(std::span<const std::string>, PartOfSpeech)>& visit);

} // namespace termfield
