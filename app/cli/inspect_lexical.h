// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/output.h"

namespace termfield {

/// The formats of thesauri and corpora, for --as.
QStringList lexicalFormatNames();
/// Describes the file if it is a thesaurus or a corpus, by `format` or else by its content.
bool inspectIfLexical(const QString& path, const QString& format, const QString& encoding,
                      Output& output);

} // namespace termfield
