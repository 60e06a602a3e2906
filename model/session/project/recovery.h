// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project.h"

#include <QDateTime>
#include <QLockFile>

namespace termfield {

/// A copy of unsaved work, which outlives a crash. It is locked for as long as its window lives.
class RecoveryFile
{
public:
    /// Chooses a new path; the file exists only once it is written.
    RecoveryFile();

    /// The files that no running window has locked, newest first. Each object holds its lock.
    static std::vector<std::unique_ptr<RecoveryFile>> abandoned();

    const QString& path() const { return m_path; }
    QDateTime time() const;
    /// The project file that the work belongs to; empty if it was never saved.
    QString origin() const;
    /// What that file held when the work began, if that was recorded. Throws InputError.
    std::optional<Project> base() const;

    /// Writes the work and locks the file. Throws Failure.
    void write(const Project& project, const QString& origin, const std::optional<Project>& base);
    void remove();

private:
    explicit RecoveryFile(const QString& path);

    QString m_path;
    QLockFile m_lock;
};

} // namespace termfield
