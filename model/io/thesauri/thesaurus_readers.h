// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_file.h"
#include "model/io/wordnet_database.h"

#include <array>

namespace termfield {

/// A ThesaurusEntry is all that the program knows about one format of thesauri.
struct ThesaurusEntry {
    const char* key;
    /// An earlier member outranks a later one. guessThesaurusFormat() weighs the unmarked lists.
    struct Signature {
        /// The format's folder, given that folder or a file in it.
        std::optional<QString> (*folder)(const QString& path) = nullptr;
        const char* start = nullptr; ///< A regular expression for the start of the file.
        const char* line = nullptr;  ///< One that most lines match, comments aside.
    } signature;
    void (*read)(LineReader&, const ThesaurusSource&, ThesaurusBuilder&) = nullptr;
    /// Takes the place of `read` for a folder, and returns the notes on its files.
    QStringList (*readFolder)(const QString&, const Progress&, ThesaurusBuilder&) = nullptr;
};

/// An entry without what stands in brackets: "(sich) abdüsen (ugs.)" is "abdüsen".
std::string withoutNotes(std::string_view item);

// Each skips a line that it cannot use, and notes it in the file's notes. They throw InputError,
// Cancelled and ThesaurusBuilder::TooLarge.

/// Reads MyThes, without antonyms and what could be such. Generic, similar and related terms need
/// `includesLooser`.
void readMyThes(LineReader& file, const ThesaurusSource& source, ThesaurusBuilder& builder);
void readMoby(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder);
void readOpenThesaurus(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder);
/// Reads Solr synonyms. Unless `expandsSolrLists`, the words of a list map to its first one only.
void readSolr(LineReader& file, const ThesaurusSource& source, ThesaurusBuilder& builder);
/// Reads WordNet's wn_s.pl, as Elasticsearch does too.
void readWordNetProlog(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder);
/// Reads the Global WordNet Association's XML.
void readWnLmf(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder);

void readPairTable(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder);
QStringList readWordNet(const QString& folder, const Progress& progress, ThesaurusBuilder& builder);
QStringList readAiksaurus(const QString& folder, const Progress& progress,
                          ThesaurusBuilder& builder);

/// The folder of words.dat and meanings.dat, given that folder or one of the two.
std::optional<QString> aiksaurusFolder(const QString& path);

/// The registry lists every format of thesauri, in the order of the help.
inline constexpr auto thesaurusRegistry = std::to_array<ThesaurusEntry>({
    {"wordnet", {.folder = wordNetFolder}, nullptr, readWordNet},
    {"wordnet-prolog", {.line = R"(^s\(\d+,\d+,')"}, readWordNetProlog},
    {"wn-lmf",
     {.start = R"(\s*(?><(\?|!DOCTYPE)[^>]*>\s*|<!--[\s\S]*?-->\s*)*<LexicalResource\b)"},
     readWnLmf},
    {"mythes",
     {.start = R"((?i)\s*(UTF|ISO|KOI8|CP|ISCII|windows|microsoft)[-\w]*\s*\n.*\|\d+\s*\n)"},
     readMyThes},
    {"moby", {}, readMoby},
    {"aiksaurus", {.folder = aiksaurusFolder}, nullptr, readAiksaurus},
    {"openthesaurus", {.start = R"((#.*\n)*#.*OpenThesaurus)"}, readOpenThesaurus},
    {"solr", {}, readSolr},
    {"pairs", {}, readPairTable},
});

} // namespace termfield
