// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/checksums.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace termfield {
namespace {

QByteArray hashOfFile(const QString& path, const Progress& progress)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray block; !(block = file.read(1 << 18)).isEmpty();) {
        progress.throwIfCancelled();
        hash.addData(block);
    }
    return hash.result().toHex();
}

QByteArray hashOfFolder(const QString& path, const Progress& progress)
{
    const QDir folder(path);
    QStringList names;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        progress.throwIfCancelled();
        names << folder.relativeFilePath(files.next());
    }
    names.sort();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& name : std::as_const(names)) {
        hash.addData(hashOfFile(folder.filePath(name), progress) + "  " + name.toUtf8() + '\n');
    }
    return hash.result().toHex();
}

} // namespace

Checksums checksumsOf(const QStringList& paths, const Progress& progress)
{
    Checksums sums;
    for (const QString& path : paths) {
        const QByteArray sum =
            QFileInfo(path).isDir() ? hashOfFolder(path, progress) : hashOfFile(path, progress);
        if (!sum.isEmpty()) {
            sums[path] = QString::fromLatin1(sum);
        }
    }
    return sums;
}

} // namespace termfield
