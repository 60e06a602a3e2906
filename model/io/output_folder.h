// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QDir>

#include <map>

namespace termfield {

/// An OutputFolder holds the files that one run of a command writes to a folder. They are collected
/// first, so that the run can be refused before anything is written.
class OutputFolder
{
    Q_DECLARE_TR_FUNCTIONS(OutputFolder)

public:
    /// Makes the folder at once, so that a bad path shows before the work. Throws Failure.
    OutputFolder(const QString& path, QString command);

    QString path() const { return m_folder.path(); }
    /// Adds a file. If this run has used the name already, underscores are put in front of it.
    void add(QString name, const QByteArray& content);
    /// Throws Failure if a file would replace one of the inputs, or one that Termfield did not
    /// write.
    void check(const QStringList& inputs) const;
    /// After check(): writes the files, and removes those that an earlier run of the same command
    /// wrote and this one does not, unless they are inputs or have been edited. Returns notes on
    /// what went. Throws Failure.
    QStringList commit(const QStringList& inputs) const;

private:
    QString setAside(const QStringList& names) const;

    QDir m_folder;
    QString m_command;
    std::map<QString, QByteArray> m_files;
};

} // namespace termfield
