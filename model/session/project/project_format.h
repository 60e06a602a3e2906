// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project.h"

#include <QJsonObject>

namespace termfield {

// docs/projects.md describes the format.

/// With the paths as they are.
QJsonObject projectJson(Project project);
/// The project that such JSON describes. Throws InputError, which names the file.
Project projectFromJson(const QJsonObject& json, const QString& fileName);

/// With paths relative to the file, which is replaced only once it is complete. Throws Failure.
void writeProject(const QString& path, Project project);
/// With absolute paths. Throws InputError, also for a file of a newer version.
Project readProject(const QString& path);
/// By its content.
bool isProjectFile(const QString& path);

} // namespace termfield
