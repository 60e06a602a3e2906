// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/recovery.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/session/project/project_format.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace termfield {
namespace {

constexpr QStringView originKey = u"recovered_from";
constexpr QStringView baseKey = u"recovered_base";

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            u"/recovery"_s};
}

QJsonValue recoveryValue(const QString& path, QStringView key)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll())[key]
                                          : QJsonValue();
}

} // namespace

RecoveryFile::RecoveryFile(const QString& path) : m_path(path), m_lock(path + u".lock"_s)
{
    // A lock is stale when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

RecoveryFile::RecoveryFile()
    : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' +
                                             Project::suffix.toString()))
{
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::unique_ptr<RecoveryFile>> found;
    for (const QFileInfo& info : recoveryFolder().entryInfoList(
             {u"*."_s + Project::suffix.toString()}, QDir::Files, QDir::Time)) {
        if (std::unique_ptr<RecoveryFile> file(new RecoveryFile(info.filePath()));
            file->m_lock.tryLock()) {
            found.push_back(std::move(file));
        }
    }
    return found;
}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(m_path).lastModified();
}

QString RecoveryFile::origin() const
{
    return recoveryValue(m_path, originKey).toString();
}

std::optional<Project> RecoveryFile::base() const
{
    const QJsonValue json = recoveryValue(m_path, baseKey);
    return json.isObject() ? std::optional(projectFromJson(json.toObject(), m_path)) : std::nullopt;
}

void RecoveryFile::write(const Project& project, const QString& origin,
                         const std::optional<Project>& base)
{
    makeFolder(recoveryFolder().path());
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    QJsonObject json = projectJson(project);
    json[originKey] = origin;
    if (base) {
        json[baseKey] = projectJson(*base);
    }
    writeFile(m_path, QJsonDocument(json).toJson());
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace termfield
