// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "model/session/classroom/lesson.h"

namespace termfield {

/// A LessonPlayer leads a ClassroomDocument through lessons, and keeps a student's answers and
/// notes.
class LessonPlayer : public QObject
{
    Q_OBJECT

public:
    /// The document becomes its parent.
    explicit LessonPlayer(ClassroomDocument& document);

    /// The built-in lessons, and then the teacher's own.
    const std::vector<Lesson>& lessons() const { return m_lessons; }
    /// The title, after the lesson's number if it is built in.
    QString titleOf(std::size_t lesson) const;
    std::optional<std::size_t> lessonIndex() const { return m_lesson; }
    std::size_t stepIndex() const { return m_step; }
    // These are null outside a lesson.
    const Lesson* lesson() const { return m_lesson ? &m_lessons[*m_lesson] : nullptr; }
    const LessonStep* step() const { return m_lesson ? &lesson()->steps[m_step] : nullptr; }

    void choose(std::optional<std::size_t> lesson);
    /// Adds a teacher's lesson and starts it. It replaces an equal lesson, or an earlier reading of
    /// the same file unless edits, answers or notes would be lost with that.
    void start(Lesson lesson);
    /// Takes the present lesson, which is not built in, from the list, with its answers and notes.
    void removeLesson();
    /// Puts an edited lesson in place of the present one, or beside it if `isNew`. The controls
    /// stay as they are.
    void preview(Lesson lesson, std::size_t step, bool isNew);
    /// While the lesson is being edited, going on or back does not leave it.
    void setEditing(bool editing);
    bool isEditing() const { return m_isEditing; }
    /// Shows a step with the controls as the lesson has them, whatever was done to them since.
    void goTo(std::size_t step);
    /// Goes to the next step or lesson.
    void goOn();
    /// Hides the answer again, or else goes to the step or lesson before.
    void goBack();
    bool canGoOn() const { return !m_isEditing || m_step + 1 < lesson()->steps.size(); }
    bool canGoBack() const { return m_isRevealed || m_step > 0 || (!m_isEditing && m_lesson > 0U); }
    /// Returns to the beginning of the step, or to Fig. 2 outside a lesson.
    void resetAll();

    bool awaitsAnswer() const { return step() && step()->asks() && !m_isRevealed; }
    /// Shows the outcome. Only the first choice is recorded, and none in the editor.
    void reveal(std::optional<int> choice = {});
    /// The choice that has revealed the outcome.
    std::optional<int> choice() const { return m_choice; }
    /// The verdict and the explanation, which are empty until then.
    QString feedbackHtml() const;
    /// The choice that is recorded for this step.
    std::optional<int> firstChoice() const { return workHere().choice; }
    QString note() const { return workHere().note; }
    void setNote(const QString& note);
    bool hasAnswersOrNotes(std::size_t lesson) const;
    /// Whether something was typed that no lesson file holds: a note, or a lesson.
    bool hasOwnWork() const;
    /// Every question of the lessons with answers or notes, and those, as plain text. It may be
    /// empty.
    QString answersText() const;

    /// Hides, holds and adds to the view with that key what the step asks for.
    void stage(const QString& key, Figure& figure) const;

    QJsonObject state() const;
    /// Throws InputError, which names the project's `file`, and then nothing has changed.
    void restore(const QJsonObject& state, const QString& file = {});

Q_SIGNALS:
    /// Another step is shown, or the same one from its beginning.
    void stepChanged();
    void revealed();

private:
    struct Work {
        std::optional<int> choice;
        QString note;
        bool wasShown = false; ///< Whether the outcome was in sight before any choice.
    };
    using Place = std::pair<std::size_t, std::size_t>; ///< A lesson and a step.

    Work workAt(Place place) const { return m_work.contains(place) ? m_work.at(place) : Work(); }
    Work workHere() const { return m_lesson ? workAt({*m_lesson, m_step}) : Work(); }
    /// Records how the question was left, unless it has been answered before.
    void record(std::optional<int> choice);
    void forgetWork(std::size_t lesson);
    QString answersTextOf(std::size_t lesson) const;
    /// Plays the lesson aside, to find the states that the step compares. Returns its first setup.
    ClassroomSetup rehearse();
    void announce();

    ClassroomDocument& m_document;
    std::vector<Lesson> m_lessons;
    std::optional<std::size_t> m_lesson;
    std::size_t m_step = 0;
    bool m_isRevealed = false;
    bool m_isEditing = false;
    std::optional<int> m_choice;
    std::map<Place, Work> m_work;
    /// By the key of a view: its figure before and after the step's last change.
    std::map<QString, std::pair<Figure, Figure>> m_compared;
};

} // namespace termfield
