// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_manifest.h"

#include "model/core/strings.h"
#include "model/io/checksums.h"
#include "model/io/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace termfield {

OutputManifest::OutputManifest(const QString& folder) : m_folder(folder)
{
    QFile file(m_folder.filePath(fileName.toString()));
    const bool isOpen = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    const QJsonArray listed =
        QJsonDocument::fromJson(isOpen ? file.readAll() : QByteArray())[u"files"].toArray();
    for (const QJsonValue entry : listed) {
        // A name with a folder in it could lead a removal elsewhere.
        if (const QString name = entry[u"name"].toString(); QFileInfo(name).fileName() == name) {
            m_entries.push_back({name, entry[u"command"].toString(), entry[u"sha256"].toString(),
                                 entry[u"guessed"].toBool()});
        }
    }
    if (find(u"summary.json"_s)) {
        return;
    }
    for (const auto& [name, command] : unlistedOutputsIn(m_folder)) {
        if (const QString path = m_folder.filePath(name); !find(name)) {
            m_entries.push_back({name, command, checksumsOf({path}).value(path), true});
        }
    }
}

const OutputManifest::Entry* OutputManifest::find(const QString& name) const
{
    const QString path = m_folder.filePath(name);
    if (std::ranges::count(m_entries, name, &Entry::name) == 0 || QFileInfo(path).isSymLink()) {
        return nullptr;
    }
    const QString sum = checksumsOf({path}).value(path);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.name == name && !sum.isEmpty() && entry.sha256 == sum;
    });
    return found == m_entries.end() ? nullptr : &*found;
}

void OutputManifest::write(const std::vector<Entry>& entries) const
{
    QJsonArray listed;
    for (const auto& [name, command, sha256, isGuessed] : entries) {
        listed << QJsonObject{{u"name"_s, name},
                              {u"command"_s, command},
                              {u"sha256"_s, sha256},
                              {u"guessed"_s, isGuessed}};
    }
    writeFile(m_folder.filePath(fileName.toString()),
              QJsonDocument(QJsonObject{{u"files"_s, listed}}).toJson());
}

} // namespace termfield
