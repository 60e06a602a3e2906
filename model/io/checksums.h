// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/progress.h"

#include <QMap>
#include <QStringList>

namespace termfield {

/// Checksums maps a path to the SHA-256 of the file as it is stored, in hexadecimal. A folder's
/// checksum covers the names and contents of all its files.
using Checksums = QMap<QString, QString>;

/// Hashes the files, leaving out pipes and those that cannot be read. Throws Cancelled.
Checksums checksumsOf(const QStringList& paths, const Progress& progress = {});

} // namespace termfield
