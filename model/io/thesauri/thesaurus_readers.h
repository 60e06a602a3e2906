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

} // namespace termfield
