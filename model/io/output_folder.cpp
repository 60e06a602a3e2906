// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_folder.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/file_identity.h"
#include "model/io/output_file.h"
#include "model/io/output_manifest.h"

#include <QCryptographicHash>

namespace termfield {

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
        } else if ((file.exists() || file.isSymLink()) && !manifest.writerOf(name)) {
            refuse(tr("a result would replace it, but Termfield did not write it, or it has been "
                      "edited since."));
        }
    }
    if (!refusals.isEmpty()) {
        throw Failure(
            (refusals << tr("Nothing was written. Give another folder with --out.")).join(u'\n'));
    }
}

void OutputFolder::commit(const QStringList& inputs) const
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
    for (const auto& [name, content] : m_files) {
        writeFile(m_folder.filePath(name), content);
    }

    for (const Entry& entry : manifest.entries()) {
        const QString path = m_folder.filePath(entry.name);
        if (m_files.contains(entry.name) || manifest.writerOf(entry.name) != entry.command) {
            continue;
        }
        if (entry.command != m_command || isAmongFiles(path, inputs)) {
            kept.push_back(entry);
        } else if (QFile stale(path); !stale.remove()) {
            throw Failure(
                located(QDir::toNativeSeparators(path), 0,
                        tr("this earlier result cannot be removed: %1").arg(stale.errorString())));
        }
    }
    manifest.write(kept);
}

} // namespace termfield
