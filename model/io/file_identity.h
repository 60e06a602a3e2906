// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// Whether both paths lead to one existing file, also through symbolic or hard links.
bool isSameFile(const QString& first, const QString& second);

/// Whether the path leads to the same file as one of the others.
bool isAmongFiles(const QString& path, const QStringList& others);

/// The input file that `path` leads to; empty if there is none. A folder among the inputs stands
/// for all the files in it, and a file also for those that its reader takes from beside it.
QString findInputFile(const QString& path, const QStringList& inputs);

} // namespace termfield
