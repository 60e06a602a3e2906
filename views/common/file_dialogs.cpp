// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/file_dialogs.h"

#include "model/io/output_file.h"
#include "model/io/text.h"
#include "model/qt/job_runner.h"
#include "model/qt/number_text.h"
#include "views/common/widgets.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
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

QMessageBox* makeMessage(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                buttons, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->open();
    return box;
}

} // namespace

void FileDialogs::askToOpen(QWidget* parent, const QString& title, bool several,
                            const std::function<void(const QStringList&)>& accepted)
{
    // No name filter: formats are told from the content.
    QFileDialog* dialog = makeDialog(parent, title, u"folders/open"_s);
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, accepted);
    dialog->open();
}

void FileDialogs::askForFolder(QWidget* parent, const QString& title,
                               const std::function<void(const QStringList&)>& accepted)
{
    QFileDialog* dialog = makeDialog(parent, title, u"folders/open"_s);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, accepted);
    dialog->open();
}

void FileDialogs::askToSave(QWidget* parent, const QString& title, const QString& baseName,
                            const QList<FileType>& types,
                            const std::function<void(const QString&)>& accepted)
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
        if (suffixes.contains(QFileInfo(chosen).suffix(), Qt::CaseInsensitive)) {
            accepted(chosen);
            return;
        }
        // The dialog asked before replacing `chosen`, but knows nothing of this longer name.
        const QString path =
            chosen + u'.' +
            suffixes.value(filters.indexOf(dialog->selectedNameFilter()), suffixes.front());
        if (!QFileInfo::exists(path)) {
            accepted(path);
            return;
        }
        const QMessageBox* question =
            makeMessage(parent, tr("%1 exists. Replace it?").arg(QDir::toNativeSeparators(path)),
                        QMessageBox::Yes | QMessageBox::No);
        QObject::connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, parent,
                         [=] { accepted(path); });
    });
    dialog->open();
}

void FileDialogs::saveInBackground(QWidget* parent, const QString& path,
                                   const std::function<QByteArray()>& makeContent)
{
    auto* job = new JobRunner(parent);
    QObject::connect(job, &JobRunner::becameIdle, job, &QObject::deleteLater);
    QObject::connect(job, &JobRunner::failed, parent, [parent](const QString& message) {
        makeMessage(parent, message, QMessageBox::Ok);
    });
    job->start(tr("Saving…"), [=](const Progress&) {
        {
            const FileNumbers inFile;
            writeFile(path, makeContent());
        }
        return [=] { showStatus(parent, tr("Saved %1").arg(QDir::toNativeSeparators(path))); };
    });
}

} // namespace termfield
