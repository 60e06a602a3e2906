// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/file_dialogs.h"

#include "model/core/strings.h"
#include "model/io/file_identity.h"
#include "model/io/output_file.h"
#include "model/session/job_runner.h"
#include "views/common/widgets.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace termfield {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QString& folderSetting)
{
    auto* dialog =
        new QFileDialog(parent->window(), title, QSettings().value(folderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::filesSelected, dialog, [folderSetting](const QStringList& paths) {
            QSettings().setValue(folderSetting, QFileInfo(paths.value(0)).absolutePath());
        });
    return dialog;
}

QStringList inputsAround(const QWidget* widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (const auto* owner = dynamic_cast<const InputOwner*>(widget)) {
            return owner->inputPaths();
        }
    }
    return {};
}

/// Tells the user, and returns true, if one of the files is an input.
bool refuseInputs(QWidget* parent, const QStringList& files)
{
    const QStringList inputs = inputsAround(parent);
    for (const QString& file : files) {
        if (const QString input = findInputFile(file, inputs); !input.isEmpty()) {
            const QString name = QDir::toNativeSeparators(file);
            const QString text =
                input == file
                    ? FileDialogs::tr("Nothing was saved, because %1 is one of this window's "
                                      "inputs. Choose another name.")
                          .arg(name)
                    : FileDialogs::tr("Nothing was saved, because %1 is the same file as %2, one "
                                      "of this window's inputs. Choose another name.")
                          .arg(name, QDir::toNativeSeparators(input));
            openMessageBox(parent, QMessageBox::Warning, text, {}, QMessageBox::Ok);
            return true;
        }
    }
    return false;
}

/// Runs `then` at once if none of the files exists, and else if the user agrees.
void confirmReplacing(QWidget* parent, const QStringList& files, const std::function<void()>& then)
{
    QStringList existing;
    for (const QString& file : files) {
        if (const QFileInfo info(file); info.exists() || info.isSymLink()) {
            existing << QDir::toNativeSeparators(file);
        }
    }
    if (existing.isEmpty()) {
        then();
        return;
    }
    QMessageBox* question = openMessageBox(
        parent, QMessageBox::Warning,
        existing.size() == 1
            ? FileDialogs::tr("%1 exists. Replace it?").arg(existing.front())
            : FileDialogs::tr("%1 and %2 exist. Replace them?").arg(existing[0], existing[1]),
        {}, QMessageBox::Yes | QMessageBox::No);
    question->setDefaultButton(QMessageBox::No);
    QObject::connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, then);
}

} // namespace

QStringList acceptFiles(QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (!paths.isEmpty()) {
        // A move would let the file manager delete the file.
        event.setDropAction(Qt::CopyAction);
        event.accept();
    }
    return paths;
}

void FileDialogs::askToOpen(QWidget* parent, const QString& title, Choose choice,
                            const std::function<void(const QStringList&)>& accepted)
{
    // No name filter: formats are told from the content.
    QFileDialog* dialog = makeDialog(parent, title, u"folders/open"_s);
    constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::ExistingFiles,
                               QFileDialog::Directory};
    dialog->setFileMode(modes[static_cast<std::size_t>(choice)]);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, accepted);
    dialog->open();
}

void FileDialogs::askToSave(QWidget* parent, const QString& title, const QString& baseName,
                            const QList<FileType>& types,
                            const std::function<void(const QString&)>& accepted,
                            const QString& ownFile)
{
    QStringList filters;
    QStringList suffixes;
    for (const FileType& type : types) {
        filters << u"%1 (*.%2)"_s.arg(type.description, type.suffix);
        suffixes << type.suffix;
    }
    QFileDialog* dialog = makeDialog(parent, title, u"folders/save"_s);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(baseName + u'.' + suffixes.front());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& chosen) {
        const qsizetype named = suffixes.indexOf(QFileInfo(chosen).suffix().toLower());
        const FileType type = types.value(
            named >= 0 ? named : filters.indexOf(dialog->selectedNameFilter()), types.front());
        const QString path = named >= 0 ? chosen : chosen + u'.' + type.suffix;
        QStringList files{path};
        if (!type.sideSuffix.isEmpty()) {
            files << path + type.sideSuffix;
        }
        if (isSameFile(path, ownFile) || !refuseInputs(parent, files)) {
            // The dialog asked before replacing `chosen`, but knows nothing of the longer names.
            files.removeAll(chosen);
            confirmReplacing(parent, files, [=] { accepted(path); });
        }
    });
    dialog->open();
}

void FileDialogs::saveInBackground(QWidget* parent, const QString& path,
                                   const std::function<QByteArray()>& makeContent)
{
    auto* job = new JobRunner(parent);
    QObject::connect(job, &JobRunner::becameIdle, job, &QObject::deleteLater);
    QObject::connect(job, &JobRunner::failed, parent, [parent](const QString& message) {
        openMessageBox(parent, QMessageBox::Warning, message, {}, QMessageBox::Ok);
    });
    job->start(tr("Saving…"), [=](const Progress&) {
        writeFile(path, makeContent());
        return [=] { showStatus(parent, tr("Saved %1").arg(QDir::toNativeSeparators(path))); };
    });
}

} // namespace termfield
