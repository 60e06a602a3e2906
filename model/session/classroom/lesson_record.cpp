// SPDX-License-Identifier: GPL-3.0-only
// What a LessonPlayer writes down: its part of a project, and the answers that a student hands in.
#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/session/classroom/lesson_player.h"
#include "model/session/classroom/prose.h"
#include "model/settings/project_fields.h"

#include <QFileInfo>
#include <QJsonArray>

namespace termfield {
namespace {

/// The name of a built-in lesson in projects. It leaves out the number, which may change.
QString lessonKey(const Lesson& lesson)
{
    return QFileInfo(lesson.path).baseName().section(u'-', 1);
}

/// The place among `lessons` of the one that a project's entry names or holds. A teacher's own is
/// added to them.
std::size_t readLessonEntry(ProjectFields& entry, std::vector<Lesson>& lessons, const QString& file)
{
    QStringList keys;
    for (const Lesson& lesson : lessons) {
        if (lesson.isBuiltIn()) {
            keys << lessonKey(lesson);
        }
    }
    std::optional<std::size_t> builtIn;
    entry.choice("built_in", builtIn, keys);
    if (builtIn) {
        return *builtIn;
    }
    QJsonObject json;
    entry.field("lesson", json);
    try {
        lessons.push_back(lessonOf(json));
    } catch (const Failure& failure) {
        throw InputError(file, 0, failure.message());
    }
    return lessons.size() - 1;
}

/// A number from 1 to `count` in a project, as an index.
std::optional<std::size_t> readOrdinal(ProjectFields& fields, const char* key, double count)
{
    std::optional<std::size_t> number;
    fields.number(key, number, {1, count});
    return number ? std::optional(*number - 1) : std::nullopt;
}

} // namespace

QJsonObject LessonPlayer::state() const
{
    QJsonArray entries;
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        QJsonArray answers;
        for (auto work = m_work.lower_bound({index, 0}); work != m_work.lower_bound({index + 1, 0});
             ++work) {
            const auto& [choice, note, wasShown] = work->second;
            answers << QJsonObject{{u"step"_s, static_cast<int>(work->first.second) + 1},
                                   {u"choice"_s, choice ? QJsonValue(*choice + 1) : QJsonValue()},
                                   {u"shown_first"_s, wasShown},
                                   {u"note"_s, note}};
        }
        const Lesson& lesson = m_lessons[index];
        QJsonObject entry{{u"answers"_s, answers}};
        if (lesson.isBuiltIn()) {
            entry[u"built_in"] = lessonKey(lesson);
        } else {
            entry[u"lesson"] = lesson.json;
        }
        if (index == m_lesson) {
            entry[u"step"] = static_cast<int>(m_step) + 1;
            entry[u"revealed"] = m_isRevealed;
        }
        if (index == m_lesson || !answers.isEmpty() || !lesson.isBuiltIn()) {
            entries << entry;
        }
    }
    return entries.isEmpty() ? QJsonObject() : QJsonObject{{u"lessons"_s, entries}};
}

void LessonPlayer::restore(const QJsonObject& state, const QString& file)
{
    std::vector<Lesson> lessons;
    std::ranges::copy_if(m_lessons, std::back_inserter(lessons), &Lesson::isBuiltIn);
    std::map<Place, Work> work;
    std::optional<Place> place;
    bool isRevealed = false;
    const auto readEntry = [&](ProjectFields& entry, std::size_t& index) {
        index = readLessonEntry(entry, lessons, file);
        const std::vector<LessonStep>& steps = lessons[index].steps;
        if (const auto step = readOrdinal(entry, "step", steps.size())) {
            place = {index, *step};
            entry.field("revealed", isRevealed);
        }
        std::map<Place, Work> answers;
        entry.entries("answers", answers, [&](ProjectFields& fields, Place& at, Work& answer) {
            at = {index, readOrdinal(fields, "step", steps.size()).value_or(0)};
            answer.choice = readOrdinal(fields, "choice", steps[at.second].choicesHtml.size());
            fields.field("shown_first", answer.wasShown);
            fields.field("note", answer.note);
        });
        work.merge(answers);
    };
    std::vector<std::size_t> listed;
    ProjectFields(state, file, u"teaching."_s).objects("lessons", listed, readEntry);
    m_isEditing = false;
    m_lessons = std::move(lessons);
    m_work = std::move(work);
    m_lesson = place ? std::optional(place->first) : std::nullopt;
    m_step = place ? place->second : 0;
    m_isRevealed = isRevealed;
    m_choice.reset();
    if (m_lesson) {
        rehearse();
    }
    announce();
}

QString LessonPlayer::answersTextOf(std::size_t lesson) const
{
    const std::vector<LessonStep>& steps = m_lessons[lesson].steps;
    QStringList lines;
    int right = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const LessonStep& asked = steps[index];
        const Work work = workAt({lesson, index});
        if (asked.asks() || !work.note.isEmpty()) {
            lines << QString()
                  << (tr("Step %1.").arg(index + 1) + u' ' + proseAsPlainText(asked.questionHtml))
                         .trimmed();
        }
        if (work.choice) {
            const bool isRight = work.choice == asked.answer;
            const QString chosen = choiceLetter(*work.choice) + u". "_s +
                                   proseAsPlainText(asked.choicesHtml[*work.choice]);
            lines << (isRight ? tr("Answer: %1 (right)") : tr("Answer: %1 (wrong)")).arg(chosen);
            right += isRight && !work.wasShown ? 1 : 0;
        } else if (asked.asks()) {
            lines << tr("Not answered.");
        }
        if (work.wasShown) {
            lines << tr("The answer or the next step was shown first, so this does not count.");
        }
        if (!work.note.isEmpty()) {
            // Indented, a note's lines cannot be taken for the record's.
            lines << tr("Note: %1").arg(QString(work.note).replace(u'\n', u"\n    "_s));
        }
    }
    lines.prepend(tr("Right at the first try: %1 of %2")
                      .arg(right)
                      .arg(std::ranges::count_if(steps, &LessonStep::asks)));
    return withoutControls(titleOf(lesson) + u'\n' + lines.join(u'\n'), u"\n") + u'\n';
}

QString LessonPlayer::answersText() const
{
    QStringList texts;
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        if (hasAnswersOrNotes(index)) {
            texts << answersTextOf(index);
        }
    }
    return texts.join(u"\n\n");
}

} // namespace termfield
