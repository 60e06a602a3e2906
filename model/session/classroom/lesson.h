// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/formula.h"
#include "model/settings/classroom_controls.h"

#include <QJsonObject>
#include <QStringList>

namespace termfield {

/// One step of a lesson: its text, the controls that it sets, and perhaps a question.
struct LessonStep {
    // Prose is rich text here, with whatever the file said escaped.
    QString textHtml;
    std::vector<Formula> equation;
    ControlChanges before;
    QStringList views;             ///< The keys of one or two GasPlots.
    std::vector<Control> controls; ///< The sliders that a projector shows.
    // Until the prediction is made.
    bool hidesTheory = false;
    bool hidesMeasurements = false;
    bool sparesFirstView = false; ///< Of two, so that it can be compared with.
    bool holdsAxes = false;
    bool keepsGhost = false;

    // The prediction. Without choices there is none.
    QString questionHtml;
    QStringList choicesHtml;
    int answer = 0;       ///< From 0.
    ControlChanges after; ///< Applied once the prediction is made.
    QString explanationHtml;

    /// What is shown as it was typed, or is missing from a draft. Each names the step and the key.
    QStringList problems;

    bool asks() const { return !choicesHtml.isEmpty(); }
};

/// A lesson for the Classroom, as read from its file.
struct Lesson {
    static constexpr int formatVersion = 2;
    static constexpr qsizetype maxBytes = 16 << 20; ///< Of its file.

    QString title;
    std::vector<LessonStep> steps; ///< Never empty.
    QJsonObject json;              ///< As in its file, but translated if it is built in.
    QString path;                  ///< Empty if it comes from no file.
    bool isInFile = false;         ///< Whether that file holds the lesson as it is here.

    QStringList problems() const;
    bool isBuiltIn() const { return path.startsWith(u":/"); }
};

/// The letter by which a class calls a choice, from 0.
inline QString choiceLetter(int choice)
{
    return choice < 26 ? QString(QChar(u'A' + choice)) : QString::number(choice + 1);
}

/// The words for the kinds of TreeRecipe, in lessons and projects.
inline QStringList graphKeys()
{
    return QStringLiteral("figure-2 regular galton-watson").split(u' ');
}

/// Reads a lesson file, whose format is in docs/classroom.md. Throws InputError.
Lesson readLesson(const QString& path);

/// The same for a lesson that is in no file.
Lesson lessonOf(const QJsonObject& json);

/// The same for what is typed in the editor. If that has problems, its JSON says that it is a
/// draft.
Lesson draftOf(QJsonObject json);

/// The lessons that are compiled in, in the order in which they are taught.
QStringList builtInLessonPaths();

} // namespace termfield
