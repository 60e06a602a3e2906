// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"

namespace termfield {

// Both show the table as the screen does: its titled columns, with rounded numbers. Text from a
// user's file cannot become markup.

QByteArray tableMarkdown(const Table& table, std::span<const std::uint32_t> rows);
/// A tabular with the rules of the booktabs package. Rows whose first phrase is empty belong to the
/// row above. Such groups are set apart, and a long table of them is split so that pages can break.
QByteArray tableLatex(const Table& table, std::span<const std::uint32_t> rows);

/// Text that Markdown shows as it is, on one line.
QString escapedForMarkdown(const QString& text);

/// A quoted paragraph for each.
QString warningsMarkdown(const QStringList& warnings);

/// How a table was made: as a comment for "md" and "tex", and else as plain lines.
QByteArray recordRemark(const QString& record, const QString& suffix);

/// tsv, csv, md, tex and xlsx.
QStringList tableSuffixes();
/// The content of a file with one of those suffixes. Markdown, LaTeX and workbooks hold the
/// warnings and the record; in TSV or CSV they would trip the programs that read them.
QByteArray exportedTable(const Table& table, std::span<const std::uint32_t> rows,
                         const QString& suffix, const QStringList& warnings = {},
                         const QString& record = {});

} // namespace termfield
