// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/corpora/corpus_format.h"
#include "model/io/corpora/corpus_readers.h"

namespace termfield {

/// A CorpusSource says where a corpus is, and how to read it.
struct CorpusSource {
    QStringList paths;                       ///< Files, folders and archives.
    QString name = {};                       ///< By default, from the paths.
    std::optional<CorpusFormat> format = {}; ///< By default, told from each file's content.
    /// Wildcards for the files to keep in folders and archives. Without any, those that look like
    /// text to be scored are kept.
    QStringList patterns = {};
    QStringList fields = {}; ///< Of JSON. Without any, those that hold sentences.
    QString encoding = {};   ///< For text that is not UTF-8. By default, detected.
    TextColumns columns = {};
    QString sheet = {}; ///< Of a workbook: a name, or a number from 1.

    bool operator==(const CorpusSource&) const = default;
};

struct SkippedFile {
    QString name;
    QString cause;
};

/// CorpusFiles is a loaded corpus, with the record of the files that were read and skipped.
struct CorpusFiles {
    CorpusSource source; ///< With the name filled in.
    QStringList formatNames;
    std::size_t filesRead = 0;
    std::vector<SkippedFile> skipped;
    JsonFields fields;
    QStringList notes;
    std::shared_ptr<const Corpus> corpus;
};

QString defaultName(const CorpusSource& source);
/// Throws Failure and Cancelled.
CorpusFiles loadCorpus(CorpusSource source, const Progress& progress = {});

/// The entries of a file with one stop word or phrase to a line. Throws InputError.
std::vector<std::string> readStopWords(const QString& path, const QString& encoding = {});

} // namespace termfield
