// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/file_identity.h"

#include "model/core/strings.h"
#include "model/io/format_registry.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <filesystem>

namespace termfield {
namespace {

/// The folder's files that belong to a format of several files, of which the user names one.
QStringList companionFilesIn(const QDir& folder)
{
    QStringList patterns{uR"((words|meanings)\.dat)"_s}; // The thesaurus Aiksaurus.
    for (const FormatEntry& format : formatRegistry) {
        if (format.companionFiles) {
            patterns << QString::fromLatin1(format.companionFiles);
        }
    }
    const QRegularExpression companion(u"^(%1)$"_s.arg(patterns.join(u'|')));
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files, QDir::NoSort).filter(companion)) {
        paths << folder.filePath(name);
    }
    return paths;
}

} // namespace

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(),
                                       QFileInfo(second).filesystemFilePath(), missing);
}

bool isAmongFiles(const QString& path, const QStringList& others)
{
    return std::ranges::any_of(others,
                               [&](const QString& other) { return isSameFile(path, other); });
}

QString findInputFile(const QString& path, const QStringList& inputs)
{
    if (!QFileInfo::exists(path)) {
        return {};
    }
    QStringList files;
    QStringList folders;
    for (const QString& input : inputs) {
        if (const QFileInfo info(input); info.isFile()) {
            files << input;
            folders << info.absolutePath();
        } else if (info.isDir()) {
            for (QDirIterator inside(input, QDir::Files | QDir::Hidden,
                                     QDirIterator::Subdirectories);
                 inside.hasNext();) {
                files << inside.next();
            }
        }
    }
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) {
        files << companionFilesIn(folder);
    }
    const auto found =
        std::ranges::find_if(files, [&](const QString& file) { return isSameFile(path, file); });
    return found == files.end() ? QString() : *found;
}

} // namespace termfield
