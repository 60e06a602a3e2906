// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_folder.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/file_identity.h"
#include "model/io/output_file.h"
#include "model/io/output_manifest.h"

#include <QCryptographicHash>

namespace termfield {
namespace {

[[noreturn]] void failToRemove(const QFile& file)
{
    throw Failure(located(
        QDir::toNativeSeparators(file.fileName()), 0,
        OutputFolder::tr("this earlier result cannot be removed: %1").arg(file.errorString())));
}

} // namespace

OutputFolder::OutputFolder(const QString& path, QString command)
    : m_folder(path), m_command(std::move(command))
{
    makeFolder(path);
}

void OutputFolder::add(QString name, const QByteArray& content)
{
    while (m_files.emplace(name, content).first->second != content) {
        name.prepend(u'_');
    }
}

void OutputFolder::check(const QStringList& inputs) const
{
    const OutputManifest manifest(m_folder.path());
    QStringList refusals;
    for (const auto& [name, content] : m_files) {
        const QFileInfo file(m_folder.filePath(name));
        const auto refuse = [&](const QString& cause) {
            refusals << located(QDir::toNativeSeparators(file.filePath()), 0, cause);
        };
        if (isAmongFiles(file.filePath(), inputs)) {
            refuse(tr("this is an input, and a result would replace it."));
        } else if ((file.exists() || file.isSymLink()) && !manifest.find(name)) {
            refuse(tr("a result would replace it, but Termfield did not write it, or it has been "
                      "edited since."));
        }
    }
    if (!refusals.isEmpty()) {
        throw Failure(
            (refusals << tr("Nothing was written. Give another folder with --out.")).join(u'\n'));
    }
}

/// Moves files into a new hidden folder, and returns a note that says so.
QString OutputFolder::setAside(const QStringList& names) const
{
    QString folder = u".termfield-earlier"_s;
    for (int number = 2; m_folder.exists(folder); ++number) {
        folder = u".termfield-earlier-%1"_s.arg(number);
    }
    makeFolder(m_folder.filePath(folder));
    for (const QString& name : names) {
        if (QFile file(m_folder.filePath(name));
            !file.rename(m_folder.filePath(folder + u'/' + name))) {
            failToRemove(file);
        }
    }
    return tr("An earlier version's results are now in %1, in case you had edited them.")
        .arg(QDir::toNativeSeparators(m_folder.filePath(folder)));
}

QStringList OutputFolder::commit(const QStringList& inputs) const
{
    using Entry = OutputManifest::Entry;
    const OutputManifest manifest(m_folder.path());
    std::vector<Entry> kept;
    for (const auto& [name, content] : m_files) {
        const QByteArray sum = QCryptographicHash::hash(content, QCryptographicHash::Sha256);
        kept.push_back({name, m_command, QString::fromLatin1(sum.toHex())});
    }
    // If the run is cut short, each file has either its old content or its new one.
    std::vector<Entry> both = kept;
    std::ranges::copy(manifest.entries(), std::back_inserter(both));
    manifest.write(both);

    QStringList stale;
    QStringList guessed;
    for (const Entry& entry : manifest.entries()) {
        const auto successor = std::ranges::find(kept, entry.name, &Entry::name);
        const bool isReplaced = successor != kept.end();
        if (manifest.find(entry.name) != &entry ||
            (isReplaced && successor->sha256 == entry.sha256)) {
            continue;
        }
        if (!isReplaced &&
            (entry.command != m_command || isAmongFiles(m_folder.filePath(entry.name), inputs))) {
            kept.push_back(entry);
        } else if (entry.isGuessed) {
            guessed << entry.name;
        } else if (!isReplaced) {
            stale << entry.name;
        }
    }
    QStringList notes = guessed.isEmpty() ? QStringList() : QStringList(setAside(guessed));
    for (const auto& [name, content] : m_files) {
        writeFile(m_folder.filePath(name), content);
    }
    for (const QString& name : std::as_const(stale)) {
        if (QFile file(m_folder.filePath(name)); !file.remove()) {
            failToRemove(file);
        }
    }
    manifest.write(kept);
    if (!stale.isEmpty()) {
        notes << tr("Removed these results of an earlier run: %1.").arg(stale.join(u", "));
    }
    return notes;
}

} // namespace termfield
