// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project_document.h"

#include <QWidget>

namespace termfield {

/// The non-blocking dialogs for saving, opening and recovering a project, and for moved inputs.
class ProjectDialogs : public QObject
{
    Q_OBJECT

public:
    ProjectDialogs(ProjectDocument& project, QWidget* window);

    /// Saves the project, and runs `then` only if that succeeds.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Runs `then` once the user has saved or discarded the unsaved work, if there is any.
    void maybeSave(const std::function<void()>& then);
    void open(const QString& path);
    void startNew();
    /// Offers the unsaved work of an earlier run that crashed, if there is any.
    void offerRecovery();

Q_SIGNALS:
    /// Something failed, or a save has put two versions into some notes.
    void problemFound(const QString& message);

private:
    using Located = std::function<void(const Project& project)>;

    /// Runs the work, and reports its Failure if it throws one. Returns whether it succeeded.
    bool attempt(const std::function<void()>& work);
    void saveTo(const QString& path, const std::function<void()>& then,
                const std::optional<ProjectDocument::ConflictAnswer>& answer = {});
    void askAboutConflict(const ProjectDocument::SaveConflict& conflict, const QString& path,
                          const std::function<void()>& then);
    void reportSave(const QString& path, const ProjectDocument::SaveResult& result);
    void locateInputs(const Project& project, const Located& then);
    /// Replaces what is open without asking.
    void load(const QString& path);

    ProjectDocument& m_project;
    QWidget* m_window;
};

} // namespace termfield
