// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/project/recovery.h"

#include "model/io/output_file.h"
#include "model/io/text.h"
#include "model/qt/project/project_format.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace termfield {
namespace {

constexpr QStringView originKey = u"recovered_from";

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            u"/recovery"_s};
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
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readAll())[originKey].toString()
               : QString();
}

void RecoveryFile::write(const Project& project, const QString& origin)
{
    makeFolder(recoveryFolder().path());
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    QJsonObject json = projectJson(project);
    json[originKey] = origin;
    writeFile(m_path, QJsonDocument(json).toJson());
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace termfield
