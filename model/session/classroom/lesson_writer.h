// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/lesson.h"

namespace termfield {

/// The content of a file that readLesson() reads as this lesson. Throws Failure if it is too large.
QByteArray lessonFileContent(const Lesson& lesson);

/// Changes as the value of a step's "set" or "then".
QJsonObject changesJson(const ControlChanges& changes);

/// The lesson's JSON with each step made whole in itself, so that steps can be moved and removed.
/// Throws Failure.
QJsonObject withIndependentSteps(const Lesson& lesson);

} // namespace termfield
