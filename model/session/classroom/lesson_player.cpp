// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_player.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/figures/classroom/staging.h"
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

LessonPlayer::LessonPlayer(ClassroomDocument& document) : QObject(&document), m_document(document)
{
    std::ranges::transform(builtInLessonPaths(), std::back_inserter(m_lessons), readLesson);
}

QString LessonPlayer::titleOf(std::size_t lesson) const
{
    const QString& title = m_lessons[lesson].title;
    return m_lessons[lesson].isBuiltIn() ? tr("%1. %2").arg(lesson + 1).arg(title) : title;
}

void LessonPlayer::choose(std::optional<std::size_t> lesson)
{
    m_lesson = lesson;
    m_isEditing = false;
    goTo(0);
}

void LessonPlayer::start(Lesson lesson)
{
    std::size_t index =
        std::ranges::find(m_lessons, lesson.path, &Lesson::path) - m_lessons.begin();
    if (index < m_lessons.size() && m_lessons[index].json != lesson.json &&
        (!m_lessons[index].isInFile ||
         m_work.lower_bound({index, 0}) != m_work.lower_bound({index + 1, 0}))) {
        m_lessons[index].path.clear();
        m_lessons[index].isInFile = false;
        index = m_lessons.size();
    }
    m_lessons.resize(std::max(m_lessons.size(), index + 1));
    m_lessons[index] = std::move(lesson);
    choose(index);
}

void LessonPlayer::setEditing(bool editing)
{
    m_isEditing = editing && m_lesson;
}

void LessonPlayer::markEdited()
{
    m_lessons[m_lesson.value()].isInFile = false;
    Q_EMIT m_document.lessonStateChanged();
}

void LessonPlayer::preview(Lesson lesson, std::size_t step, bool isNew)
{
    if (isNew || !m_lesson) {
        m_lesson = m_lessons.size();
        m_lessons.emplace_back();
    }
    std::erase_if(m_work, [this](const auto& entry) { return entry.first.first == m_lesson; });
    m_lessons[*m_lesson] = std::move(lesson);
    m_isRevealed = m_isRevealed && step == m_step && !isNew;
    m_choice.reset();
    m_step = step;
    rehearse();
    announce();
}

ClassroomSetup LessonPlayer::rehearse()
{
    m_compared.clear();
    ClassroomDocument aside;
    for (const LessonStep& passed : std::span(lesson()->steps).first(m_step)) {
        aside.apply(passed.before);
        aside.apply(passed.after);
    }
    const auto record = [&](Figure std::pair<Figure, Figure>::* state) {
        for (const QString& key : step()->views) {
            if ((step()->holdsAxes || step()->keepsGhost) &&
                GasFigures::plot(key).subject > GasPlot::Subject::Cells) {
                m_compared[key].*state = aside.figure(key, {});
            }
        }
    };
    // Without a question, the step is compared with the end of the last one.
    if (step()->asks()) {
        aside.apply(step()->before);
    }
    ClassroomSetup first = aside.setup();
    record(&std::pair<Figure, Figure>::first);
    aside.apply(step()->asks() ? step()->after : step()->before);
    record(&std::pair<Figure, Figure>::second);
    return step()->asks() ? first : aside.setup();
}

void LessonPlayer::announce()
{
    Q_EMIT stepChanged();
    Q_EMIT m_document.lessonStateChanged();
}

void LessonPlayer::goTo(std::size_t step)
{
    m_step = step;
    m_isRevealed = false;
    m_choice.reset();
    if (m_lesson) {
        m_document.restore(rehearse());
        m_document.setPlaying(true);
    }
    announce();
}

void LessonPlayer::goOn()
{
    if (m_lesson && m_step + 1 < lesson()->steps.size()) {
        goTo(m_step + 1);
    } else if (canGoOn()) {
        const std::size_t next = m_lesson ? *m_lesson + 1 : 0;
        choose(next < m_lessons.size() ? std::optional(next) : std::nullopt);
    }
}

void LessonPlayer::goBack()
{
    if (m_step > 0) {
        goTo(m_step - 1);
    } else if (canGoBack()) {
        m_lesson = *m_lesson - 1;
        goTo(lesson()->steps.size() - 1);
    }
}

void LessonPlayer::resetAll()
{
    if (!m_lesson) {
        m_document.startOver();
        m_document.setPlaying(true);
    }
    goTo(m_step);
}

void LessonPlayer::reveal(std::optional<int> choice)
{
    if (!step() || !step()->asks()) {
        return;
    }
    m_choice = choice;
    if (awaitsAnswer() && choice) {
        auto& first = m_work[{*m_lesson, m_step}].choice;
        first = first.value_or(*choice);
    }
    if (!std::exchange(m_isRevealed, true)) {
        m_document.apply(step()->after);
        m_document.setPlaying(true);
    }
    Q_EMIT revealed();
    Q_EMIT m_document.lessonStateChanged();
}

QString LessonPlayer::feedbackHtml() const
{
    if (!m_isRevealed || !step()->asks()) {
        return {};
    }
    const QString verdict =
        m_choice ? tr("<b>Not quite. The answer is:</b> %1.") : tr("<b>The answer is:</b> %1.");
    return (m_choice == step()->answer ? tr("<b>Right.</b>")
                                       : verdict.arg(step()->choicesHtml[step()->answer])) +
           u' ' + step()->explanationHtml;
}

QString LessonPlayer::note() const
{
    const auto found = m_lesson ? m_work.find({*m_lesson, m_step}) : m_work.end();
    return found == m_work.end() ? QString() : found->second.note;
}

void LessonPlayer::setNote(const QString& note)
{
    if (m_lesson && note != this->note()) {
        Work& work = m_work[{*m_lesson, m_step}];
        work.note = note;
        if (note.isEmpty() && !work.choice) {
            m_work.erase({*m_lesson, m_step});
        }
        Q_EMIT m_document.lessonStateChanged();
    }
}

bool LessonPlayer::hasNotes(std::size_t lesson) const
{
    return std::ranges::any_of(m_work, [lesson](const auto& entry) {
        return entry.first.first == lesson && !entry.second.note.trimmed().isEmpty();
    });
}

bool LessonPlayer::hasOwnWork() const
{
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        if (!m_lessons[index].isInFile || hasNotes(index)) {
            return true;
        }
    }
    return false;
}

QString LessonPlayer::answersText() const
{
    QStringList lines;
    int answered = 0;
    int right = 0;
    for (const auto& [place, work] : m_work) {
        const auto [index, number] = place;
        const QJsonObject step = m_lessons[index].json[u"steps"].toArray().at(number).toObject();
        lines << QString() << tr("%1, step %2").arg(titleOf(index), QString::number(number + 1));
        if (work.choice) {
            const bool isRight = work.choice == m_lessons[index].steps[number].answer;
            const QString chosen = step[u"choices"].toArray().at(*work.choice).toString();
            lines << tr("Question: %1").arg(step[u"question"].toString())
                  << (isRight ? tr("Answer: %1 (right)") : tr("Answer: %1 (wrong)")).arg(chosen);
            ++answered;
            right += isRight ? 1 : 0;
        }
        if (!work.note.isEmpty()) {
            lines << tr("Note: %1").arg(work.note);
        }
    }
    return lines.isEmpty() ? QString()
                           : tr("Right at the first try: %1 of %2").arg(right).arg(answered) +
                                 u'\n' + withoutControls(lines.join(u'\n'), u"\n") + u'\n';
}

void LessonPlayer::stage(const QString& key, Figure& figure) const
{
    if (!m_lesson || GasFigures::plot(key).subject == GasPlot::Subject::Tree) {
        return;
    }
    if (const auto found = m_compared.find(key); found != m_compared.end()) {
        const auto& [earlier, later] = found->second;
        if (step()->holdsAxes) {
            holdAxes(figure, earlier);
            holdAxes(figure, later);
        }
        if (step()->keepsGhost && !awaitsAnswer()) {
            addGhost(figure, earlier);
        }
    }
    if (awaitsAnswer() && !(step()->sparesFirstView && key == step()->views.front())) {
        hideParts(figure, step()->hidesTheory, step()->hidesMeasurements);
    }
}

QJsonObject LessonPlayer::state() const
{
    QJsonArray entries;
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        QJsonArray answers;
        for (auto work = m_work.lower_bound({index, 0}); work != m_work.lower_bound({index + 1, 0});
             ++work) {
            const auto& [choice, note] = work->second;
            answers << QJsonObject{{u"step"_s, static_cast<int>(work->first.second) + 1},
                                   {u"choice"_s, choice ? QJsonValue(*choice + 1) : QJsonValue()},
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
        std::map<Place, Work> answers;
        entry.entries("answers", answers, [&](ProjectFields& fields, Place& at, Work& answer) {
            at = {index, readOrdinal(fields, "step", steps.size()).value_or(0)};
            answer.choice = readOrdinal(fields, "choice", steps[at.second].choicesHtml.size());
            fields.field("note", answer.note);
        });
        work.merge(answers);
        if (const auto step = readOrdinal(entry, "step", steps.size())) {
            place = {index, *step};
            entry.field("revealed", isRevealed);
        }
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

QJsonObject withIndependentSteps(const Lesson& lesson)
{
    ClassroomDocument aside;
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject json = lesson.json[u"steps"].toArray().at(steps.size()).toObject();
        aside.apply(step.before);
        json[u"set"] = changesJson(aside.snapshot());
        aside.apply(step.after);
        if (json.contains(u"then")) {
            json[u"then"] = changesJson(aside.snapshot());
        }
        QJsonArray controls;
        for (const Control control : step.controls) {
            controls << QLatin1String(specOf(control).key);
        }
        json[u"controls"] = controls;
        json[u"views"] = QJsonArray::fromStringList(step.views);
        json.remove(u"plot");
        steps << json;
    }
    QJsonObject result = lesson.json;
    result[u"steps"] = steps;
    return result;
}

} // namespace termfield
