// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace termfield {

/// The XML files in an .xlsx workbook, by their paths.
using WorkbookParts = std::map<QString, QByteArray>;

/// How much XML a workbook may hold, and how much text a sheet may give.
inline constexpr qsizetype maxWorkbookBytes = 256 << 20;

/// A sheet as tab-separated text, with a line for each row and dates as YYYY-MM-DD. `sheet` is a
/// name or a number from 1, and may be empty if only one visible sheet has cells. Throws
/// InputError, or ChoiceNeeded about the file at `path`.
QByteArray sheetAsText(const WorkbookParts& parts, const QString& sheet, const QString& path);

} // namespace termfield
