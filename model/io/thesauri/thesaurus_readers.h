// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/thesaurus/thesaurus.h"

namespace termfield {

// Each skips a line that it cannot use, and notes it in the file's notes. They throw InputError,
// Cancelled and ThesaurusBuilder::TooLarge.

/// Generic, similar and related terms are left out unless `includesLooser`; antonyms always are.
void readMyThes(LineReader& file, bool includesLooser, ThesaurusBuilder& builder);
void readMoby(LineReader& file, ThesaurusBuilder& builder);
void readOpenThesaurus(LineReader& file, ThesaurusBuilder& builder);
/// Unless it `expands`, the words of a list map to its first one only.
void readSolr(LineReader& file, bool expands, ThesaurusBuilder& builder);
/// wn_s.pl, which Elasticsearch reads too.
void readWordNetProlog(LineReader& file, ThesaurusBuilder& builder);
void readPairTable(LineReader& file, ThesaurusBuilder& builder);
/// Returns the notes on its files.
QStringList readWordNet(const QString& folder, const Progress& progress, ThesaurusBuilder& builder);
void readAiksaurus(const QString& folder, const Progress& progress, ThesaurusBuilder& builder);

/// The folder of words.dat and meanings.dat, given that folder or one of the two.
std::optional<QString> aiksaurusFolder(const QString& path);

/// Which cells of a table's rows hold what.
struct PairTableLayout {
    char delimiter = '\t';
    bool hasHeader = false;
    std::size_t firstLine = 1; ///< Of the header, or else of the rows.
    std::size_t headword = 0;
    std::size_t synonym = 1;
    /// Columns such as synonym2 and synonym3.
    std::vector<std::size_t> furtherSynonyms;
    bool hasLists = false; ///< The heading is plural, so a cell can hold several synonyms.
    std::size_t columns = 2;
    std::optional<std::size_t> partOfSpeech;
    /// In a table of f_i and p_ij.
    std::optional<std::size_t> f;
    std::optional<std::size_t> p;
};

/// From a header; or else, if nearly all rows are two words and perhaps a part of speech.
std::optional<PairTableLayout> pairTableLayout(std::string_view head);

/// Calls `visit` with the cells of each row, padded to the columns of the layout, and the row's
/// part of speech.
void forEachPairRow(LineReader& file, const PairTableLayout& layout,
                    const std::function<void(std::span<const std::string>, PartOfSpeech)>& visit);

} // namespace termfield
