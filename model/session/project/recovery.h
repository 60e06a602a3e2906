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
    /// A new one, which exists only once it is written.
    RecoveryFile();

    /// Those that no running window holds, the newest first. Each is held until it is destroyed.
    static std::vector<std::unique_ptr<RecoveryFile>> abandoned();

    const QString& path() const { return m_path; }
    QDateTime time() const;
    /// The project file that the work belongs to; empty if it was never saved.
    QString origin() const;
    /// What that file held when the work began, if the copy tells. Throws InputError.
    std::optional<Project> base() const;

    /// Throws Failure.
    void write(const Project& project, const QString& origin, const std::optional<Project>& base);
    void remove();

private:
    explicit RecoveryFile(const QString& path);

    QString m_path;
    QLockFile m_lock;
};

} // namespace termfield
