// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QString>

namespace termfield {

/// Replaces the file only once all of the content is written. Throws Failure.
void writeFile(const QString& path, const QByteArray& content);

/// Makes the folder and its parents, if they are missing. Throws Failure.
void makeFolder(const QString& path);

/// Text from a user's file as part of a file name: letters, digits, '-' and '_' only.
QString safeFileName(const QString& text);

} // namespace termfield
