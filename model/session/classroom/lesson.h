// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/formula.h"
#include "model/settings/classroom_controls.h"

#include <QStringList>

namespace termfield {

/// One step of a lesson: its text, the controls that it sets, and perhaps a question.
struct LessonStep {
    // Prose is rich text here, with whatever the file said escaped.
    QString textHtml;
    std::vector<Formula> equation;
    ControlChanges before;
    QString plot; ///< The key of a GasPlot, or empty.

    // The prediction. Without choices there is none.
    QString questionHtml;
    QStringList choicesHtml;
    int answer = 0;       ///< From 0.
    ControlChanges after; ///< Applied once the prediction is made.
    QString explanationHtml;
};

/// A lesson for the Classroom, as read from its file.
struct Lesson {
    static constexpr int formatVersion = 1;

    QString title;
    std::vector<LessonStep> steps; ///< Never empty.
};

/// Reads a lesson file, whose format is in docs/classroom.md. Throws InputError.
Lesson readLesson(const QString& path);

/// The lessons that are compiled in, in the order in which they are taught.
QStringList builtInLessonPaths();

} // namespace termfield
