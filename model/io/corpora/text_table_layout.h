// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/corpora/corpus_readers.h"
#include "model/io/tables/table_rows.h"

namespace termfield {

/// A TextTableLayout is the frame of a corpus that is a table, with the columns that are read.
struct TextTableLayout : TableFrame {
    std::size_t usualWidth = 0;
    std::vector<std::size_t> text = {}; ///< Several if they are the parts of one document.
    std::optional<std::size_t> count = {};
};

/// Notes the columns if there was a choice. Throws InputError if a chosen one does not exist.
TextTableLayout detectTextTable(LineReader& file, const TextColumns& chosen);

/// Whether a file that would pass for text is a table with a column of text. Chosen columns
/// help to tell, but make no table of running text.
bool isTextTable(const LineReader& file, const TextColumns& chosen = {});
/// Whether it is such a table and has queries or texts by its heading, as no other input has.
bool isQueryLog(const LineReader& file);
/// Whether it is such a table and has a column of counts.
bool hasCountedRows(const LineReader& file);
bool isNamedAsWorkbook(const QString& path);
/// Whether it is named as a workbook, or as a CSV or TSV file.
bool isNamedAsTable(const QString& path);

} // namespace termfield
