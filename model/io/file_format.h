// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/io/registered_format.h"

namespace termfield {

struct FormatEntry;

/// A FileFormat refers to one entry of the registry of ontology and annotation formats.
struct FileFormat : RegisteredFormat<FileFormat, FormatEntry> {
    using RegisteredFormat::RegisteredFormat;
    static std::vector<FileFormat> all();

    /// These are the formats without a signature, among which the user may have to choose.
    // NOLINTNEXTLINE(readability-identifier-naming): they are used like enumerators.
    static const FileFormat ParentTable, Gmt, Table, Counts;
};

bool isOntologyFormat(FileFormat format);

/// The format of a path that is read as a folder or an archive, and not as one stream of text.
/// If the user has chosen a format, no other is considered.
std::optional<FileFormat> detectFolderFormat(const QString& path, std::optional<FileFormat> chosen);
/// Detects the format from the start of the content. Throws InputError, with cause and cure, for
/// what is recognised as something else: a web page, a Git LFS pointer, a workbook, and so on. A
/// file without any signature is a Table, which may turn out to hold counts.
FileFormat detectFormat(const LineReader& file);
/// Whether the start of a file is not text. A stray zero byte is left to the reader, which can name
/// its line.
bool isBinary(std::string_view start);
/// Throws as detectFormat() does, for a file whose format the user has stated.
void requireData(const LineReader& file);
/// Throws NotText for a saved project and for JSON-LD, which would otherwise pass for any other
/// JSON.
void refuseOtherJson(const LineReader& file);

} // namespace termfield
