// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace termfield {

/// File dialogs that do not block, and that start in the folder last used.
class FileDialogs
{
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    struct FileType {
        QString description;
        QString suffix;
        /// If set, a second file is written, whose name is the first's with this appended.
        QString sideSuffix = {};
    };

    static void askToOpen(QWidget* parent, const QString& title, bool several,
                          const std::function<void(const QStringList&)>& accepted);
    static void askForFolder(QWidget* parent, const QString& title,
                             const std::function<void(const QStringList&)>& accepted);
    /// The path that is accepted ends in the suffix of one of the types. Neither it nor its side
    /// file is an input of the InputOwner around `parent`, except for `ownFile`, the file of the
    /// document that is being saved. The user has agreed to replace whichever of them exists.
    static void askToSave(QWidget* parent, const QString& title, const QString& baseName,
                          const QList<FileType>& types,
                          const std::function<void(const QString&)>& accepted,
                          const QString& ownFile = {});
    /// Makes and writes the content off the GUI thread, and tells the user how that ended.
    static void saveInBackground(QWidget* parent, const QString& path,
                                 const std::function<QByteArray()>& makeContent);
};

} // namespace termfield
