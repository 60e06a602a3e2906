// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/progress.h"

#include <QMap>
#include <QStringList>

namespace termfield {

/// By path: the SHA-256 of a file as it is stored, in hexadecimal. That of a folder covers the
/// names and contents of all its files.
using Checksums = QMap<QString, QString>;

/// Pipes, and files that cannot be read, are left out. Throws Cancelled.
Checksums checksumsOf(const QStringList& paths, const Progress& progress = {});

} // namespace termfield
