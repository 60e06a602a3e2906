// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

namespace termfield {

/// The columns of a corpus that is a table, by heading or by number from 1. By default they are
/// told from the headings and the cells.
struct TextColumns {
    QString text = {};
    QString count = {}; ///< "none" reads each row once.

    bool operator==(const TextColumns&) const = default;
};

/// Whether a file that would pass for text is a table with a column of text. Chosen columns
/// help to tell, but make no table of running text.
bool isTextTable(const LineReader& file, const TextColumns& chosen = {});
/// Whether it is such a table and has queries or texts by its heading, as no other input has.
bool isQueryLog(const LineReader& file);
/// Whether it is such a table and has a column of counts.
bool hasCountedRows(const LineReader& file);
bool isNamedAsWorkbook(const QString& path);

} // namespace termfield
