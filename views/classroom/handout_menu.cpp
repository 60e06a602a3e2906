// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/handout_menu.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/session/classroom/lesson_player.h"
#include "views/classroom/animation.h"
#include "views/common/widgets.h"

#include <QDate>
#include <QInputDialog>
#include <QMenu>
#include <QProgressDialog>

namespace termfield {

HandoutMenu::HandoutMenu(ClassroomDocument& document, const std::function<QStringList()>& views)
    : QPushButton(tr("Hand On")), m_document(document)
{
    withHelp(named(this, "handOn"), tr("Save a worksheet, your answers or an animation."));
    setMenu(new QMenu(this));
    QAction* sheet = menu()->addAction(tr("Worksheet…"), this,
                                       [this] { saveWorksheet(WorksheetKind::Questions); });
    QAction* key = menu()->addAction(tr("Answer Key…"), this,
                                     [this] { saveWorksheet(WorksheetKind::AnswerKey); });
    QAction* answers =
        menu()->addAction(tr("My Answers and Notes…"), this, &HandoutMenu::saveAnswers);
    menu()->addAction(tr("Animation of the Two Chosen Views…"), this, [this, views] {
        save(views().join(u'-'), {tr("Animated GIF"), u"gif"_s},
             [this, keys = views()](const Progress& progress) {
                 return animationGif(m_document, keys, 50, progress);
             });
    });
    connect(menu(), &QMenu::aboutToShow, this, [=, this] {
        sheet->setEnabled(m_document.lessons().lesson() != nullptr);
        key->setEnabled(sheet->isEnabled());
        answers->setEnabled(!m_document.lessons().answersText().isEmpty());
    });
}

void HandoutMenu::saveAnswers()
{
    QInputDialog* dialog =
        textDialog(this, "studentName", text(), tr("Your name, for the top of the file:"));
    dialog->setTextValue(m_student);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        m_student = withoutControls(name).simplified();
        save(safeFileName((u"answers "_s + m_student).trimmed()), {tr("Text"), u"txt"_s},
             [this](const Progress&) {
                 return (tr("Name: %1\nDate: %2")
                             .arg(m_student, QDate::currentDate().toString(Qt::ISODate)) +
                         u"\n\n"_s + m_document.lessons().answersText())
                     .toUtf8();
             });
    });
    dialog->open();
}

void HandoutMenu::saveWorksheet(WorksheetKind kind)
{
    const Lesson& lesson = *m_document.lessons().lesson();
    save(safeFileName(lesson.title) +
             (kind == WorksheetKind::AnswerKey ? u"-answers"_s : QString()),
         {u"PDF"_s, u"pdf"_s}, [lesson, kind](const Progress& progress) {
             return worksheetPdf({lesson}, kind, progress);
         });
}

void HandoutMenu::save(const QString& baseName, const FileDialogs::FileType& type,
                       const Maker& make)
{
    FileDialogs::askToSave(this, text(), baseName, {type}, [this, make](const QString& path) {
        QProgressDialog dialog(tr("Drawing…"), tr("Cancel"), 0, 100, window());
        dialog.setWindowModality(Qt::WindowModal);
        dialog.setMinimumDuration(300);
        std::stop_source stop;
        connect(&dialog, &QProgressDialog::canceled, [&stop] { stop.request_stop(); });
        try {
            const QByteArray content = make(
                {stop.get_token(), [&dialog](double done) { dialog.setValue(qRound(99 * done)); }});
            FileDialogs::saveInBackground(this, path, [content] { return QByteArray(content); });
        } catch (const Cancelled&) {
            showStatus(this, tr("Cancelled. Nothing has changed."));
        } catch (const Failure& failure) {
            openMessageBox(this, QMessageBox::Warning, failure.message(), {}, QMessageBox::Ok);
        }
    });
}

} // namespace termfield
