// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/thesaurus/corpus.h"

#include <array>

namespace termfield {

// Each adds one file to the corpus, as one document unless the file holds several. What they pass
// over is in the file's notes. They throw InputError and Cancelled.

/// Reads plain text; of a Project Gutenberg text, only what lies between its markers.
void readText(LineReader& file, CorpusBuilder& corpus);
/// Reads a document from each line, as in a log of queries. This format is never detected.
void readLineDocuments(LineReader& file, CorpusBuilder& corpus);
/// Reads the titles and abstracts of PubMed XML.
void readPubMed(LineReader& file, CorpusBuilder& corpus);
void readPubTator(LineReader& file, CorpusBuilder& corpus);
void readConllu(LineReader& file, CorpusBuilder& corpus);
/// Reads words with their parts of speech, written word_TAG or word/TAG.
void readTagged(LineReader& file, CorpusBuilder& corpus);
void readDefinitions(LineReader& file, CorpusBuilder& corpus);

/// The columns of a corpus that is a table, by heading or by number from 1. By default they are
/// told from the headings and the cells.
struct TextColumns {
    QString text = {};
    QString count = {}; ///< "none" reads each row once.

    bool operator==(const TextColumns&) const = default;
};

/// The fields of JSON files.
struct JsonFields {
    QStringList read;
    QStringList withText; ///< All that were seen to hold text.
};

/// The file's name, followed by the record's number or id if there is one.
std::string documentName(const LineReader& file, const std::string& record = {});

/// A CorpusReading is what the reader of one file of a corpus is given, and what it adds to.
struct CorpusReading {
    LineReader& file;
    CorpusBuilder& corpus;
    const QStringList& wantedFields;
    const TextColumns& columns;
    JsonFields& fields;
    std::vector<ImportedWeight>& weights;
};

/// A CorpusHead is the beginning of a file, in the forms that signatures look at.
struct CorpusHead {
    const LineReader& file;
    QString start; ///< The first 4 kB, as Latin-1.
    bool isMarkup;
    bool isJson;
};

/// A CorpusEntry is all that the program knows about one format of corpora.
struct CorpusEntry {
    const char* key;
    /// An earlier member outranks a later one, and on a tie the registry's earlier entry wins.
    struct Signature {
        bool (*document)(const CorpusHead&) = nullptr; ///< Markup that fails this is refused.
        bool (*lines)(const CorpusHead&) = nullptr;
        bool (*words)(const CorpusHead&) = nullptr;
    } signature;
    void (*read)(CorpusReading&);
};

template <void (*Read)(LineReader&, CorpusBuilder&)>
void intoCorpus(CorpusReading& reading)
{
    Read(reading.file, reading.corpus);
}

/// These read the strings under the wanted keys, or else under those that hold sentences. The
/// object that holds them is a document.
void readJson(CorpusReading& reading);
void readJsonLines(CorpusReading& reading);
/// Reads a document from each row of a table, as often as its count says. This format has no
/// signature, since tables of other kinds look the same.
void readTextTable(CorpusReading& reading);
/// Reads a table of f_i and p_ij.
void readWeightTable(CorpusReading& reading);

bool isPubMed(const CorpusHead& head);
bool isPubTator(const CorpusHead& head);
bool isOneJsonValue(const CorpusHead& head);
bool isJsonLines(const CorpusHead& head);
bool isConllu(const CorpusHead& head);
bool isTagged(const CorpusHead& head);
bool holdsDefinitions(const CorpusHead& head);
bool isWeightTable(const CorpusHead& head);

/// The registry lists every format of corpora, in the order of the help.
inline constexpr auto corpusRegistry = std::to_array<CorpusEntry>({
    {"text", {}, intoCorpus<readText>},
    {"lines", {}, intoCorpus<readLineDocuments>},
    {"rows", {}, readTextTable},
    {"pubmed", {.document = isPubMed}, intoCorpus<readPubMed>},
    {"pubtator", {.lines = isPubTator}, intoCorpus<readPubTator>},
    {"json", {.lines = isOneJsonValue}, readJson},
    {"jsonl", {.lines = isJsonLines}, readJsonLines},
    {"conllu", {.lines = isConllu}, intoCorpus<readConllu>},
    {"tagged", {.words = isTagged}, intoCorpus<readTagged>},
    {"definitions", {.document = holdsDefinitions}, intoCorpus<readDefinitions>},
    {"probabilities", {.lines = isWeightTable}, readWeightTable},
});

} // namespace termfield
