// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/io/registered_format.h"

namespace termfield {

struct CorpusEntry;

/// A CorpusFormat refers to one entry of the registry in corpus_readers.h.
struct CorpusFormat : RegisteredFormat<CorpusFormat, CorpusEntry> {
    using RegisteredFormat::RegisteredFormat;
    static std::vector<CorpusFormat> all();

    // NOLINTNEXTLINE(readability-identifier-naming): they are used like enumerators.
    static const CorpusFormat Text, Lines, Rows, Definitions, Probabilities;
};

/// Detects a file's format, which by default is Text. Throws NotText for an empty or binary file,
/// for markup and for a project.
CorpusFormat detectCorpusFormat(const LineReader& file);

/// Why a file among many is not text to be scored: a README, a licence, a table, a program.
std::optional<QString> whyNotScoredByName(const QString& fileName);
/// Whether the head has many short lines without sentences, as a list of words or of files does.
bool isList(std::string_view head);

} // namespace termfield
