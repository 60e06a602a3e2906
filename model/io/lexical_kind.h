// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <optional>

namespace termfield {

enum class LexicalKind { Thesaurus, Corpus };

/// For a file or folder whose kind nobody has stated: whether it is plainly a thesaurus, or
/// plainly a corpus. Nothing for anything else, such as an ontology, a table without a header, a
/// pipe, or what cannot be read.
std::optional<LexicalKind> lexicalKindOf(const QString& path);

/// For what must be one or the other. An ontology is a thesaurus.
LexicalKind likelierKindOf(const QString& path);

/// Lines of words between commas or semicolons, without ids, and of varying length.
bool isListOfWords(const QString& path);

/// A folder, or an archive of several files.
bool isCollection(const QString& path);

} // namespace termfield
