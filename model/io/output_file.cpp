// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_file.h"

#include "model/io/input_error.h"

#include <QDir>
#include <QSaveFile>

namespace termfield {

void writeFile(const QString& path, const QByteArray& content)
{
    // Unbuffered, because QSaveFile::commit() does not notice when its last flush fails.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(content) != content.size() || !file.commit()) {
        throw Failure(located(QDir::toNativeSeparators(path), 0,
                              Io::tr("cannot be written: %1").arg(file.errorString())));
    }
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        throw Failure(located(QDir::toNativeSeparators(path), 0,
                              Io::tr("this folder cannot be made. Check the path and your "
                                     "permission to write there.")));
    }
}

QString safeFileName(const QString& text)
{
    QString name = text.left(60);
    for (QChar& c : name) {
        c = c.isLetterOrNumber() || c == u'-' ? c : QChar(u'_');
    }
    return name;
}

} // namespace termfield
