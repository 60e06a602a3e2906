// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_player.h"

#include "model/core/strings.h"
#include "model/figures/classroom/staging.h"

namespace termfield {
namespace {

bool resetsTheGas(const LessonStep& step)
{
    return std::ranges::count(step.before, ControlChange{Control::Reset, 1}) > 0;
}

bool isStagedAlike(const LessonStep& one, const LessonStep& other)
{
    return one.before == other.before && one.after == other.after && one.views == other.views &&
           one.asks() == other.asks() && one.holdsAxes == other.holdsAxes &&
           one.keepsGhost == other.keepsGhost;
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
    if (index < m_lessons.size() && m_lessons[index].json != lesson.json) {
        if (!m_lessons[index].isInFile || hasAnswersOrNotes(index)) {
            m_lessons[index].path.clear();
            m_lessons[index].isInFile = false;
            index = m_lessons.size();
        } else {
            forgetWork(index);
        }
    }
    if (index == m_lessons.size()) {
        // A project's copy of a lesson has no path.
        index = std::ranges::find_if(m_lessons,
                                     [&](const Lesson& listed) {
                                         return listed.path.isEmpty() && listed.json == lesson.json;
                                     }) -
                m_lessons.begin();
    }
    m_lessons.resize(std::max(m_lessons.size(), index + 1));
    m_lessons[index] = std::move(lesson);
    choose(index);
}

void LessonPlayer::removeLesson()
{
    const std::size_t removed = m_lesson.value();
    forgetWork(removed);
    for (const auto& [place, work] : std::exchange(m_work, {})) {
        m_work[{place.first - (place.first > removed ? 1 : 0), place.second}] = work;
    }
    m_lessons.erase(m_lessons.begin() + static_cast<std::ptrdiff_t>(removed));
    choose({});
}

void LessonPlayer::forgetWork(std::size_t lesson)
{
    m_work.erase(m_work.lower_bound({lesson, 0}), m_work.lower_bound({lesson + 1, 0}));
}

void LessonPlayer::setEditing(bool editing)
{
    m_isEditing = editing && m_lesson;
}

void LessonPlayer::preview(Lesson lesson, std::size_t step, bool isNew)
{
    if (isNew || !m_lesson) {
        m_lesson = m_lessons.size();
        m_lessons.emplace_back();
    }
    forgetWork(*m_lesson);
    const bool isOnlyReworded =
        step == m_step &&
        std::ranges::equal(lesson.steps, m_lessons[*m_lesson].steps, isStagedAlike);
    m_lessons[*m_lesson] = std::move(lesson);
    m_isRevealed = m_isRevealed && step == m_step && !isNew && this->step()->asks();
    m_choice.reset();
    m_step = step;
    if (!isOnlyReworded) {
        rehearse();
    }
    announce();
}

ClassroomSetup LessonPlayer::rehearse()
{
    m_compared.clear();
    ClassroomDocument aside;
    // Nothing before the last reset matters, but a step without a question may look back past its
    // own.
    const bool looksBack = !step()->asks() && (step()->holdsAxes || step()->keepsGhost);
    std::size_t from = looksBack && m_step > 0 ? m_step - 1 : m_step;
    while (from > 0 && !resetsTheGas(lesson()->steps[from])) {
        --from;
    }
    for (const LessonStep& passed : std::span(lesson()->steps).subspan(from, m_step - from)) {
        aside.apply(passed.before);
        aside.apply(passed.after);
    }
    const auto keep = [&](Figure std::pair<Figure, Figure>::* state) {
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
    keep(&std::pair<Figure, Figure>::first);
    aside.apply(step()->asks() ? step()->after : step()->before);
    keep(&std::pair<Figure, Figure>::second);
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
        // The next step starts from the outcome of this one.
        record({});
        goTo(m_step + 1);
    } else if (canGoOn()) {
        const std::size_t next = m_lesson ? *m_lesson + 1 : 0;
        choose(next < m_lessons.size() ? std::optional(next) : std::nullopt);
    }
}

void LessonPlayer::goBack()
{
    if (m_isRevealed) {
        goTo(m_step);
    } else if (m_step > 0) {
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

void LessonPlayer::record(std::optional<int> choice)
{
    if (awaitsAnswer() && !m_isEditing && !firstChoice()) {
        Work& work = m_work[{*m_lesson, m_step}];
        work.choice = choice;
        work.wasShown = work.wasShown || !choice;
    }
}

void LessonPlayer::reveal(std::optional<int> choice)
{
    if (!step() || !step()->asks()) {
        return;
    }
    m_choice = choice;
    record(choice);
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

void LessonPlayer::setNote(const QString& note)
{
    if (m_lesson && note != this->note()) {
        Work& work = m_work[{*m_lesson, m_step}];
        work.note = note;
        if (note.isEmpty() && !work.choice && !work.wasShown) {
            m_work.erase({*m_lesson, m_step});
        }
        Q_EMIT m_document.lessonStateChanged();
    }
}

bool LessonPlayer::hasAnswersOrNotes(std::size_t lesson) const
{
    return std::ranges::any_of(m_work, [lesson](const auto& entry) {
        return entry.first.first == lesson && (entry.second.choice || !entry.second.note.isEmpty());
    });
}

bool LessonPlayer::hasOwnWork() const
{
    return !std::ranges::all_of(m_lessons, &Lesson::isInFile) ||
           std::ranges::any_of(
               m_work, [](const auto& entry) { return !entry.second.note.trimmed().isEmpty(); });
}

void LessonPlayer::stage(const QString& key, Figure& figure) const
{
    if (!m_lesson) {
        return;
    }
    if (GasFigures::plot(key).subject == GasPlot::Subject::Tree) {
        // Its tooltips give the exact occupancies.
        if (awaitsAnswer() && step()->hidesTheory) {
            figure.detailsOf = [](Item) { return QString(); };
        }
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

} // namespace termfield
