// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/project_dialogs.h"

#include "app/window/recent_files.h"
#include "model/core/strings.h"
#include "model/session/project/project_format.h"
#include "model/session/project/project_merge.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QDir>

namespace termfield {
namespace {

void ask(QWidget* window, const QString& question, const QString& detail,
         const std::vector<Answer>& answers)
{
    openMessageBox(window, QMessageBox::Question, question + u"\n\n"_s + detail, answers);
}

} // namespace

ProjectDialogs::ProjectDialogs(ProjectDocument& project, QWidget* window)
    : QObject(window), m_project(project), m_window(window)
{
}

bool ProjectDialogs::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        Q_EMIT problemFound(failure.message());
        return false;
    }
}

void ProjectDialogs::saveTo(const QString& path, const std::function<void()>& then,
                            const std::optional<ProjectDocument::ConflictAnswer>& answer)
{
    ProjectDocument::SaveResult result;
    if (!attempt([&] { result = m_project.save(path, answer); })) {
        return;
    }
    if (result.conflict) {
        askAboutConflict(*result.conflict, path, then);
        return;
    }
    rememberFileSet({path});
    reportSave(path, result);
    if (then) {
        then();
    } else if (answer && answer->keepsTheirs) {
        load(path);
    }
}

void ProjectDialogs::askAboutConflict(const ProjectDocument::SaveConflict& conflict,
                                      const QString& path, const std::function<void()>& then)
{
    const auto saveKeeping = [=, this](bool theirs) {
        return [=, this] { saveTo(path, then, {{conflict.checksum, theirs}}); };
    };
    const Answer saveCopy{"saveCopy", tr("Save &As…"), QMessageBox::AcceptRole,
                          [=, this] { saveAs(then); }};
    const Answer cancel{"cancelSaving", tr("Cancel"), QMessageBox::RejectRole};
    const QString name = QFileInfo(path).fileName();
    if (!conflict.whyUnreadable.isEmpty()) {
        ask(m_window,
            tr("%1 has changed on disk and cannot be read, so its notes cannot be merged with "
               "yours.")
                .arg(name),
            conflict.whyUnreadable,
            {saveCopy,
             {"replaceFile", tr("&Replace It"), QMessageBox::DestructiveRole, saveKeeping(false)},
             cancel});
        return;
    }
    QStringList lines;
    for (const QString& section : conflict.sections) {
        lines << u"• "_s + sectionTitle(section);
    }
    ask(m_window,
        tr("%1 has changed on disk, and now differs from this window in:").arg(name) + u"\n\n"_s +
            lines.join(u'\n'),
        tr("Which of these settings should it keep? The notes of both are kept either way."),
        {saveCopy,
         {"keepOurs", tr("Keep This &Window's"), QMessageBox::DestructiveRole, saveKeeping(false)},
         {"keepTheirs", tr("Keep the &File's"), QMessageBox::DestructiveRole, saveKeeping(true)},
         cancel});
}

void ProjectDialogs::reportSave(const QString& path, const ProjectDocument::SaveResult& result)
{
    const bool omitsData =
        !m_project.session().isEmpty() && !recipeOf(m_project.session().result().inputs);
    QString status =
        (omitsData ? tr("Saved %1, without the simulated annotations, which come from no file.")
                   : tr("Saved %1"))
            .arg(QDir::toNativeSeparators(path));
    if (result.hasMergedNotes) {
        status = tr("Merged the notes that were saved there meanwhile. %1").arg(status);
    }
    showStatus(m_window, status);
    if (!result.conflictingNotes.isEmpty()) {
        Q_EMIT problemFound(
            tr("These notes were also changed in the file, and now hold both versions: %1.")
                .arg(withoutControls(result.conflictingNotes.join(u", "))));
    }
}

void ProjectDialogs::save(const std::function<void()>& then)
{
    m_project.path().isEmpty() ? saveAs(then) : saveTo(m_project.path(), then);
}

void ProjectDialogs::saveAs(const std::function<void()>& then)
{
    FileDialogs::askToSave(
        m_window, tr("Save the Project"),
        m_project.path().isEmpty() ? tr("project") : QFileInfo(m_project.path()).completeBaseName(),
        {{tr("Termfield projects"), Project::suffix.toString()}},
        [=, this](const QString& path) { saveTo(path, then); }, m_project.path());
}

void ProjectDialogs::maybeSave(const std::function<void()>& then)
{
    if (!m_project.hasUnsavedWork()) {
        then();
        return;
    }
    ask(m_window, tr("Save the project first?"),
        tr("It has files, filters, masks or notes that are not saved."),
        {{"saveWork", tr("&Save"), QMessageBox::AcceptRole, [=, this] { save(then); }},
         {"discardWork", tr("&Discard"), QMessageBox::DestructiveRole, then},
         {"keepWorking", tr("Cancel"), QMessageBox::RejectRole}});
}

void ProjectDialogs::locateInputs(const Project& project, const Located& then)
{
    QStringList missing = project.inputPaths();
    missing.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    if (missing.isEmpty()) {
        then(project);
        return;
    }
    const QString first = missing.front();
    const auto relocate = [=, this](const QStringList& chosen) {
        // The others have most likely moved along with it.
        const QDir oldFolder = QFileInfo(first).dir();
        const QDir newFolder = QFileInfo(chosen.front()).dir();
        Project moved = project;
        moved.mapPaths([&](const QString& path) {
            const QString beside =
                QDir::cleanPath(newFolder.filePath(oldFolder.relativeFilePath(path)));
            if (path == first) {
                return chosen.front();
            }
            return !QFileInfo::exists(path) && QFileInfo::exists(beside) ? beside : path;
        });
        locateInputs(moved, then);
    };
    const QString title = tr("Where Is %1?").arg(QFileInfo(first).fileName());
    ask(m_window,
        tr("An input of this project is not where it was:\n%1")
            .arg(QDir::toNativeSeparators(first)),
        missing.size() > 1
            ? tr("In all, %1 are missing. Find this one, and the others are looked for beside it.")
                  .arg(missing.size())
            : tr("Your notes are kept whichever you choose."),
        {{"locateFile", tr("Find the &File…"), QMessageBox::AcceptRole,
          [=, this] { FileDialogs::askToOpen(m_window, title, Choose::File, relocate); }},
         {"locateFolder", tr("It Is a F&older…"), QMessageBox::AcceptRole,
          [=, this] { FileDialogs::askToOpen(m_window, title, Choose::Folder, relocate); }},
         {"leaveOut", tr("Open &Without It"), QMessageBox::DestructiveRole,
          [=, this] {
              Project reduced = project;
              reduced.leaveOut({first});
              locateInputs(reduced, then);
          }},
         {"cancelOpening", tr("Cancel"), QMessageBox::RejectRole}});
}

void ProjectDialogs::load(const QString& path)
{
    attempt([&] {
        const Project saved = readProject(path);
        locateInputs(saved, [=, this](const Project& located) {
            m_project.open(located, path, saved);
            rememberFileSet({path});
        });
    });
}

void ProjectDialogs::open(const QString& path)
{
    // Nobody is asked to save for a file that will be refused. Saving may then change that file.
    if (attempt([&] { readProject(path); })) {
        maybeSave([=, this] { load(path); });
    }
}

void ProjectDialogs::startNew()
{
    maybeSave([this] {
        const Project empty;
        m_project.open(empty, {}, empty);
    });
}

void ProjectDialogs::offerRecovery()
{
    auto abandoned = RecoveryFile::abandoned();
    if (abandoned.empty()) {
        return;
    }
    // The next is offered once this one is discarded, or else at a later start.
    const auto copy = std::make_shared<std::unique_ptr<RecoveryFile>>(std::move(abandoned.front()));
    const QString origin = (*copy)->origin();
    const auto recover = [=, this] {
        attempt([&] {
            const Project work = readProject((*copy)->path());
            locateInputs(work, [=, this, base = (*copy)->base()](const Project& located) {
                m_project.recover(located, base, std::move(*copy));
            });
        });
    };
    ask(m_window, tr("Termfield ended with unsaved work. Recover it?"),
        tr("%1, as it was on %2.")
            .arg(origin.isEmpty() ? tr("An unsaved project") : QDir::toNativeSeparators(origin),
                 QLocale().toString((*copy)->time(), QLocale::ShortFormat)),
        {{"recoverWork", tr("&Recover"), QMessageBox::AcceptRole, recover},
         {"discardRecovery", tr("&Discard"), QMessageBox::DestructiveRole,
          [copy, this] {
              (*copy)->remove();
              offerRecovery();
          }},
         {"recoverLater", tr("&Later"), QMessageBox::RejectRole}});
}

} // namespace termfield
