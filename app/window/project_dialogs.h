// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project_document.h"

#include <QWidget>

namespace termfield {

/// The conversations about a project: saving, opening, finding moved inputs, and recovering.
/// None of them blocks.
class ProjectDialogs : public QObject
{
    Q_OBJECT

public:
    ProjectDialogs(ProjectDocument& project, QWidget* window);

    /// `then` runs only if the project was saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Runs `then` at once if nothing is unsaved, and else after the user has saved or discarded
    /// it.
    void maybeSave(const std::function<void()>& then);
    void open(const QString& path);
    void startNew();
    /// If an earlier run ended without settling its work.
    void offerRecovery();

Q_SIGNALS:
    void failed(const QString& message);
    /// A save has put two versions into some notes, which the user should read.
    void notesConflicted(const QString& message);

private:
    using Located = std::function<void(const Project& project)>;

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
