// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace termfield {

/// The display name of a file or folder: its own name, without the suffixes of its format.
inline QString plainName(const QString& path)
{
    static const QRegularExpression suffixes(
        uR"((?<=.)(\.[A-Za-z]\w{1,5})?(\.(gz|bz2|xz|zst))?$)"_s);
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return withoutControls(info.isDir() ? info.fileName() : info.fileName().remove(suffixes));
}

} // namespace termfield
