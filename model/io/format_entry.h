// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/annotations/column_rows.h"
#include "model/io/annotations/row_sink.h"
#include "model/io/input_file.h"
#include "model/io/ontologies/ontology_draft.h"

#include <array>
#include <unordered_map>
#include <variant>

namespace termfield {

/// A FileHead is the beginning of a file, in the forms that signatures look at.
struct FileHead {
    explicit FileHead(const LineReader& file);

    /// Ignores case. \A matches at the start of the subject, and ^ at the start of any line.
    static bool matches(const QString& subject, const char* pattern);

    QString text;  ///< The first 64 kB, as Latin-1. In XML, the comments are taken out.
    QString start; ///< The 64 kB after any leading # comments. It is empty for XML.
    std::optional<QString> xmlRoot; ///< The root element without its prefix, if the file is XML.
};

/// A FormatSignature holds the tests by which a format is detected, of which most formats need one.
/// An earlier member outranks a later one, and on a tie the registry's earlier entry wins.
struct FormatSignature {
    using HeadTest = bool (*)(const FileHead&);

    /// The path is a folder or an archive in this format, which its reader opens itself.
    bool (*folder)(const QString& path) = nullptr;
    /// The file starts as only this format does, such as with its root element.
    HeadTest start = nullptr;
    /// The file has a general syntax, such as JSON, and no format claims its start.
    HeadTest syntax = nullptr;
    /// Some line bears this format's keyword.
    HeadTest keyword = nullptr;
    /// A comment above fixed columns starts with one of these, as plainHeading() spells it.
    std::array<const char*, 2> versionLines = {};
    bool (*header)(const Cells& plainHeadings) = nullptr;
    /// The format that most rows fit is taken, if a quarter of them do.
    bool (*row)(const ColumnSplitter&) = nullptr;
    /// The file has no marks, but its rows as a whole leave no doubt.
    bool (*shape)(std::string_view head) = nullptr;
};

/// An OntologyReading is what the reader of an ontology is given, and what it reports.
struct OntologyReading {
    const QString& path;
    LineReader* file; ///< Null if the signature took the path for a folder.
    const Progress& progress;
    std::vector<ColumnChoice> columns;
    OntologyDraft& draft;
    bool isFormatChosen = false;                  ///< By the user, rather than detected.
    QStringList notes = {};                       ///< On the files that the reader opened itself.
    std::optional<ReadingQuestion> question = {}; ///< How it took the columns of a table.
};

/// A GeneProduct is what GPI adds to GPAD: an object's symbol and taxon, and the gene of an
/// isoform.
struct GeneProduct {
    std::string taxon;
    std::string parent;
    std::string symbol;
};
using GeneProducts = std::unordered_map<std::string, GeneProduct>;

/// Gives the ontology, or null if files are only being described. It waits while that is still
/// being read, so a reader asks only if it must.
using OntologySource = std::function<const Ontology*()>;

/// An AnnotationReading is what the reader of an annotation file is given, and what it reports.
struct AnnotationReading {
    InputFile& input;
    LineReader& file;
    RowSink& sink;
    AnnotationSet& annotations; ///< With the rows of earlier files. New rows go through the sink.
    const OntologySource& ontology;
    const GeneProducts& products;
    std::optional<std::uint32_t> objects;         ///< |O|, if the user gave it.
    std::optional<ReadingQuestion> question = {}; ///< How it took the columns of a table.
};

using OntologyReader = void (*)(OntologyReading&);
using GeneProductReader = void (*)(LineReader&, GeneProducts&);
using AnnotationReader = void (*)(AnnotationReading&);

/// A FormatKind says what a file holds. Files are read in this order.
enum class FormatKind { Ontology, Products, Annotations };

/// A FormatEntry is all that the program knows about one format.
struct FormatEntry {
    const char* key; ///< The name in JSON, in projects and for --as.
    FormatSignature signature = {};
    /// Its type is the format's kind, so the two cannot disagree.
    std::variant<OntologyReader, GeneProductReader, AnnotationReader> read;
    ObjectKind objects = ObjectKind::Unknown;
    /// A regular expression for the names of the files that are read together, if there are such.
    const char* companionFiles = nullptr;
    bool isAlwaysFolder = false; ///< If it is chosen, the path is never opened as text.
    /// Objects with their categories can look like this ontology format.
    bool resemblesAnnotations = false;
    /// The message for an ontology without terms, if the general one does not fit.
    const char* causeIfEmpty = nullptr;

    FormatKind kind() const { return static_cast<FormatKind>(read.index()); }
};

/// Makes an OntologyReader of a function that needs only the file and the draft.
template <void (*Read)(LineReader&, OntologyDraft&)>
void intoDraft(OntologyReading& reading)
{
    Read(*reading.file, reading.draft);
}

} // namespace termfield
