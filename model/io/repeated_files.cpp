// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/repeated_files.h"

#include "model/io/line_reader.h"

#include <QDir>

namespace termfield {
namespace {

/// A hash of the first lines of a file, or of all. Nothing for a pipe, which can be read only once,
/// and for a file that is not made of lines.
std::optional<std::size_t> hashOfLines(const QString& path, std::size_t mostLines,
                                       const Progress& progress)
{
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    try {
        LineReader file(path);
        std::size_t hash = 0;
        for (auto line = file.next(); line && file.lineNumber() <= mostLines; line = file.next()) {
            progress.throwIfCancelled(file.lineNumber());
            hash = line->empty() ? hash : qHashBits(line->data(), line->size(), hash + 1);
        }
        return hash;
    } catch (const InputError&) {
        return std::nullopt; // Its own reader will say what is wrong, if anything is.
    }
}

} // namespace

QStringList withoutRepeatedFiles(const QStringList& paths, const ReadingChoices& choices,
                                 QStringList& notes, const Progress& progress)
{
    // Only files that begin alike are read to their ends.
    constexpr std::size_t firstLines = 50;
    std::map<QString, std::optional<std::size_t>> beginnings;
    for (const QString& path : paths) {
        beginnings[path] = hashOfLines(path, firstLines, progress);
    }
    const auto areCopies = [&](const QString& first, const QString& second) {
        constexpr auto all = std::numeric_limits<std::size_t>::max();
        const auto whole = beginnings[first] && beginnings[first] == beginnings[second]
                               ? hashOfLines(first, all, progress)
                               : std::nullopt;
        return whole && whole == hashOfLines(second, all, progress);
    };
    QStringList distinct;
    for (const QString& path : paths) {
        const auto earlier = std::ranges::find_if(distinct, [&](const QString& other) {
            return choices.of(other) == choices.of(path) &&
                   (other == path || areCopies(other, path));
        });
        if (earlier == distinct.end()) {
            distinct << path;
        } else {
            notes << located(QDir::toNativeSeparators(path), 0,
                             Io::tr("it is the same as %1, which counts once.")
                                 .arg(QDir::toNativeSeparators(*earlier)));
        }
    }
    return distinct;
}

} // namespace termfield
