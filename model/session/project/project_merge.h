// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/project.h"

#include <QJsonObject>

namespace termfield {

// A section is the files and settings of one workspace, of the baseline or of the other runs. It
// goes by its key in the project format.

/// The sections in which `project` agrees with none of the `known` versions, given as JSON.
QStringList changedSections(const Project& project, const QList<QJsonObject>& known);
/// `project` with these sections taken from `other`.
Project withSections(const Project& project, const Project& other, const QStringList& sections);
/// The name of a section for the user.
QString sectionTitle(const QString& section);

} // namespace termfield
