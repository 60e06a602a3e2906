// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <optional>

namespace termfield {

enum class LexicalKind { Thesaurus, Corpus };

/// Detects whether a file or folder is clearly a thesaurus, or clearly a corpus. Nothing for
/// anything else, such as an ontology, a table without a header, a pipe, or what cannot be read.
std::optional<LexicalKind> lexicalKindOf(const QString& path);

/// The best guess for a path that must be one or the other. An ontology counts as a thesaurus.
LexicalKind likelierKindOf(const QString& path);

/// Whether the file has lines of varying length, of words between commas or semicolons, and no ids.
bool isListOfWords(const QString& path);

/// Whether the path is a folder, or an archive of several files.
bool isCollection(const QString& path);

} // namespace termfield
