// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/thesaurus/corpus.h"

namespace termfield {

// Each adds one file to the corpus, as one document unless the file holds several. What they pass
// over is in the file's notes. They throw InputError and Cancelled.

/// Of a Project Gutenberg text, only what lies between its markers.
void readText(LineReader& file, CorpusBuilder& corpus);
void readLineDocuments(LineReader& file, CorpusBuilder& corpus);
/// Titles and abstracts.
void readPubMed(LineReader& file, CorpusBuilder& corpus);
void readPubTator(LineReader& file, CorpusBuilder& corpus);
void readConllu(LineReader& file, CorpusBuilder& corpus);
/// word_TAG or word/TAG.
void readTagged(LineReader& file, CorpusBuilder& corpus);
void readDefinitions(LineReader& file, CorpusBuilder& corpus);

/// The fields of JSON files.
struct JsonFields {
    QStringList read;
    QStringList withText; ///< All that were seen to hold text.
};

/// Reads the strings under the `wanted` keys, or else under those that hold sentences.
/// The object that holds them is a document.
JsonFields readJson(LineReader& file, bool isLines, const QStringList& wanted,
                    CorpusBuilder& corpus);

std::vector<ImportedWeight> readWeightTable(LineReader& file);

/// The file's name, followed by the record's number or id if there is one.
std::string documentName(const LineReader& file, const std::string& record = {});

} // namespace termfield
