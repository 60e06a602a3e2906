// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_manifest.h"

#include "model/core/strings.h"
#include "model/io/checksums.h"
#include "model/io/output_file.h"
#include "model/io/unlisted_outputs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace termfield {

OutputManifest::OutputManifest(const QString& folder) : m_folder(folder)
{
    QFile file(m_folder.filePath(fileName.toString()));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        for (const auto& [name, command] : unlistedOutputsIn(m_folder)) {
            const QString path = m_folder.filePath(name);
            m_entries.push_back({name, command, checksumsOf({path}).value(path)});
        }
        return;
    }
    const QJsonArray listed = QJsonDocument::fromJson(file.readAll())[u"files"].toArray();
    for (const QJsonValue entry : listed) {
        // A name with a folder in it could lead a removal elsewhere.
        if (const QString name = entry[u"name"].toString(); QFileInfo(name).fileName() == name) {
            m_entries.push_back({name, entry[u"command"].toString(), entry[u"sha256"].toString()});
        }
    }
}

std::optional<QString> OutputManifest::writerOf(const QString& name) const
{
    const QString path = m_folder.filePath(name);
    if (std::ranges::count(m_entries, name, &Entry::name) == 0 || QFileInfo(path).isSymLink()) {
        return std::nullopt;
    }
    const QString sum = checksumsOf({path}).value(path);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.name == name && !sum.isEmpty() && entry.sha256 == sum;
    });
    return found == m_entries.end() ? std::nullopt : std::optional(found->command);
}

void OutputManifest::write(const std::vector<Entry>& entries) const
{
    QJsonArray listed;
    for (const auto& [name, command, sha256] : entries) {
        listed << QJsonObject{{u"name"_s, name}, {u"command"_s, command}, {u"sha256"_s, sha256}};
    }
    writeFile(m_folder.filePath(fileName.toString()),
              QJsonDocument(QJsonObject{{u"files"_s, listed}}).toJson());
}

} // namespace termfield
