// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QDropEvent;

namespace termfield {

/// The interface of a window that has read files, which nothing saved from inside it may replace.
class InputOwner
{
public:
    virtual ~InputOwner() = default;

    /// The files and folders that it has read.
    virtual QStringList inputPaths() const = 0;
};

/// Accepts a drag or a drop if it carries local files, and returns their paths.
QStringList acceptFiles(QDropEvent& event);

/// What an open dialog lets the user choose.
enum class Choose { File, Files, Folder };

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

    static void askToOpen(QWidget* parent, const QString& title, Choose choice,
                          const std::function<void(const QStringList&)>& accepted);
    /// Asks for a file to write, whose name ends in the suffix of one of the types. It refuses the
    /// inputs of the InputOwner around `parent`, except for `ownFile`, the file of the document
    /// that is being saved. It asks before replacing the file or its side file.
    static void askToSave(QWidget* parent, const QString& title, const QString& baseName,
                          const QList<FileType>& types,
                          const std::function<void(const QString&)>& accepted,
                          const QString& ownFile = {});
    /// Makes and writes the content off the GUI thread, and tells the user how that ended.
    static void saveInBackground(QWidget* parent, const QString& path,
                                 const std::function<QByteArray()>& makeContent);
};

} // namespace termfield
