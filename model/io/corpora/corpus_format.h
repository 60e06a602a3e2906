// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

namespace termfield {

enum class CorpusFormat {
    Text,
    Lines, ///< A document on each line, such as a log of queries. Never detected.
    PubMed,
    PubTator,
    Json,
    JsonLines,
    Conllu,
    Tagged,
    Definitions,   ///< Of an ontology's terms.
    Probabilities, ///< A table of f_i and p_ij.
};

/// The name in JSON and for --as.
QString formatName(CorpusFormat format);
std::optional<CorpusFormat> corpusFormatNamed(const QString& name);
QStringList corpusFormatNames();

/// What has no other format is Text. Throws NotText for an empty or binary file, for markup and
/// for a project.
CorpusFormat detectCorpusFormat(const LineReader& file);

/// Why a file among many is not text to be scored: a README, a licence, a table, a program.
std::optional<QString> whyNotScoredByName(const QString& fileName);
/// Many short lines without sentences, such as a list of words or of files.
bool isList(std::string_view head);

} // namespace termfield
