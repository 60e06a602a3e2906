// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/file_format.h"

namespace termfield {

/// The format with fixed columns that a file's version line, header or rows show, if any.
std::optional<FileFormat> annotationFormatOf(std::string_view head);

/// Whether each row is another term, a description and any number of objects.
bool looksLikeGmt(std::string_view head);

} // namespace termfield
