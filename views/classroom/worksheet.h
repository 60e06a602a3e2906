// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/lesson.h"
#include "model/support/progress.h"

namespace termfield {

/// What a worksheet holds: the steps and their questions, or the answers with their outcomes.
enum class WorksheetKind { Questions, AnswerKey };

/// The lessons as an A4 PDF, with the figures of each step. It draws, so it runs on the GUI thread.
QByteArray worksheetPdf(const std::vector<Lesson>& lessons, WorksheetKind kind,
                        const Progress& progress = {});

} // namespace termfield
