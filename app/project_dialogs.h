// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/project/project_document.h"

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
    void settleUnsavedWork(const std::function<void()>& then);
    void open(const QString& path);
    void startNew();
    /// If an earlier run ended without settling its work.
    void offerRecovery();

Q_SIGNALS:
    void failed(const QString& message);

private:
    /// `isAsSaved` is false once an input has been moved or left out.
    using Located = std::function<void(const Project& project, bool isAsSaved)>;

    void saveTo(const QString& path, const std::function<void()>& then);
    void locateInputs(const Project& project, bool isAsSaved, const Located& then);

    ProjectDocument& m_project;
    QWidget* m_window;
};

} // namespace termfield
