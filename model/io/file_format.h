// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

namespace termfield {

enum class FileFormat { Obo, Gaf, Table };

/// The name in JSON and for --as.
QString formatName(FileFormat format);
std::optional<FileFormat> formatNamed(const QString& name);
QStringList formatNames();

/// Tells the format from the start of the content. Throws InputError, with cause and cure, for
/// what is recognised as something else: a web page, a Git LFS pointer, OWL, and so on.
FileFormat detectFormat(const LineReader& file);

} // namespace termfield
