// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project.h"

#include <QJsonObject>

namespace termfield {

// docs/projects.md describes the format.

/// The project as JSON, with its paths unchanged.
QJsonObject projectJson(Project project);
/// The project that such JSON describes. Throws InputError, which names the file.
Project projectFromJson(const QJsonObject& json, const QString& fileName);

/// Writes a project atomically, with paths relative to the file. Throws Failure.
void writeProject(const QString& path, Project project);
/// Reads a project, with absolute paths. Throws InputError, also for a file of a newer version.
Project readProject(const QString& path);
/// Whether the file is a project, judged by its suffix or its content.
bool isProjectFile(const QString& path);

} // namespace termfield
