// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson.h"

#include "model/core/strings.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/io/line_reader.h"
#include "model/session/classroom/classroom_document.h"
#include "model/session/classroom/lesson_escapes.h"
#include "model/session/classroom/prose.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace termfield {
namespace {

/// translations/update puts the prose of the built-in lessons in the catalogues.
QJsonObject translatedLesson(QJsonObject lesson)
{
    const auto translate = [](QJsonValueRef text) {
        text = QCoreApplication::translate("Lessons", qUtf8Printable(text.toString()));
    };
    translate(lesson[u"title"]);
    QJsonArray steps;
    for (const QJsonValueRef entry : lesson[u"steps"].toArray()) {
        QJsonObject step = entry.toObject();
        translate(step[u"text"]);
        if (QJsonArray choices = step.value(u"choices").toArray(); !choices.isEmpty()) {
            translate(step[u"question"]);
            translate(step[u"explanation"]);
            for (const QJsonValueRef choice : choices) {
                translate(choice);
            }
            step[u"choices"] = choices;
        }
        steps << step;
    }
    lesson[u"steps"] = steps;
    return lesson;
}

/// The sliders that the step moves last, up to three.
std::vector<Control> slidersMovedBy(const LessonStep& step)
{
    std::vector<Control> moved;
    for (const ControlChange& change : step.after.empty() ? step.before : step.after) {
        if (hasSlider(change.control) && moved.size() < 3 &&
            (step.after.empty() || std::ranges::count(step.before, change) == 0)) {
            moved.push_back(change.control);
        }
    }
    return moved;
}

class LessonReader
{
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    explicit LessonReader(const QString& path);

    explicit LessonReader(const QJsonObject& json)
        : m_name(tr("The lesson")), m_json(QJsonDocument(json).toJson())
    {
    }

    Lesson read();

private:
    InputError errorAt(const QString& key, const QString& cause) const;
    [[noreturn]] void fail(const QString& key, const QString& cause) const
    {
        throw errorAt(key, cause);
    }
    void addProblem(const QString& key, const QString& cause);
    void addFormulaProblem(const QString& key, const QString& cause);
    /// Refuses the lesson, unless it is a draft.
    void lacks(const QString& key, const QString& cause);
    void checkTerms(Lesson& lesson);
    qsizetype startOfStep() const;
    void requireKnownKeys(const QJsonObject& object, const QStringList& known) const;
    QString text(const QJsonValue& value, const QString& key);
    QString prose(const QJsonValue& value, const QString& key);
    int choice(const QJsonValue& value, const QString& key, const QStringList& names) const;
    ControlChanges changes(const QJsonObject& step, const QString& key) const;
    double controlValue(const ControlSpec& spec, const QJsonValue& value) const;
    bool flag(const QJsonValue& value, const QString& key) const;
    /// The entries of a list that may be missing. Each must be one of the names.
    QStringList list(const QJsonObject& step, const QString& key, const QStringList& names) const;
    ControlChanges planted(const QJsonValue& value) const;
    void readStaging(const QJsonObject& object, LessonStep& step);
    void readPrediction(const QJsonObject& object, LessonStep& step);
    LessonStep step(const QJsonObject& object);
    std::size_t lineAt(qsizetype position) const
    {
        return m_path.isEmpty() ? 0 : m_json.left(position).count('\n') + 1;
    }

    QString m_path;
    QString m_name;
    QByteArray m_json;
    int m_stepNumber = 0;
    QString m_lastPlot;
    bool m_isDraft = false;
    int m_problemCount = 0;
    QStringList m_problems; ///< Those that no step has taken yet.
};

LessonReader::LessonReader(const QString& path) : m_path(path)
{
    LineReader file(path);
    m_name = file.name();
    while (const auto line = file.next()) {
        m_json.append(line->data(), static_cast<qsizetype>(line->size())).append('\n');
        if (m_json.size() > Lesson::maxBytes) {
            file.fail(tr("this is too large to be a lesson."));
        }
    }
}

/// QJsonDocument keeps no positions. Steps are the objects that open at the third level.
qsizetype LessonReader::startOfStep() const
{
    int level = 0;
    int steps = 0;
    bool isQuoted = false;
    for (qsizetype at = 0; at < m_json.size() && m_stepNumber > 0; ++at) {
        const char c = m_json[at];
        at += c == '\\' ? 1 : 0;
        isQuoted ^= c == '"';
        level += !isQuoted && (c == '{' || c == '[') ? 1 : 0;
        level -= !isQuoted && (c == '}' || c == ']') ? 1 : 0;
        if (!isQuoted && c == '{' && level == 3 && ++steps == m_stepNumber) {
            return at;
        }
    }
    return 0;
}

InputError LessonReader::errorAt(const QString& key, const QString& cause) const
{
    const qsizetype start = startOfStep();
    const qsizetype position = std::max(m_json.indexOf('"' + key.toUtf8() + '"', start), start);
    return {m_name, lineAt(position),
            m_stepNumber > 0 ? tr("in step %1, %2").arg(m_stepNumber).arg(cause) : cause};
}

void LessonReader::addProblem(const QString& key, const QString& cause)
{
    // In a built-in lesson or its translation it is a fault of the program, which tests must see.
    if (m_path.startsWith(u":/")) {
        fail(key, cause);
    }
    // Finding a line reads the file from its start, so a file full of problems is not listed whole.
    constexpr int mostProblems = 100;
    if (++m_problemCount <= mostProblems) {
        m_problems << errorAt(key, cause).message();
    }
}

void LessonReader::addFormulaProblem(const QString& key, const QString& cause)
{
    addProblem(key, tr("LaTeX in “%1” is shown as it was typed, because %2").arg(key, cause));
}

void LessonReader::lacks(const QString& key, const QString& cause)
{
    if (!m_isDraft) {
        fail(key, cause);
    }
    addProblem(key, cause);
}

/// Only the tree can tell which terms there are, so it is grown, without the gas.
void LessonReader::checkTerms(Lesson& lesson)
{
    ClassroomDocument aside;
    const auto check = [&](const ControlChanges& changes) {
        ControlChanges ofTree;
        std::ranges::copy_if(changes, std::back_inserter(ofTree), [](const ControlChange& change) {
            return change.control <= Control::Seed && change.control != Control::Objects;
        });
        aside.apply(ofTree);
        const std::size_t terms = aside.experiment().lattice().dag->size();
        const QString cause = tr("“%1” names term %2, but the tree's last term is %3.");
        for (const auto& [control, value, node] : changes) {
            if (control == Control::Planted && node >= terms) {
                fail(u"planted"_s, cause.arg(u"planted").arg(node + 1).arg(terms));
            } else if (control == Control::Term && value > terms) {
                addProblem(u"term"_s, cause.arg(u"term").arg(value).arg(terms));
            }
        }
    };
    m_stepNumber = 0;
    for (LessonStep& step : lesson.steps) {
        ++m_stepNumber;
        check(step.before);
        check(step.after);
        step.problems << std::exchange(m_problems, {});
    }
}

void LessonReader::requireKnownKeys(const QJsonObject& object, const QStringList& known) const
{
    for (const QString& key : object.keys()) {
        if (!known.contains(key)) {
            fail(key, tr("“%1” is not known. These are: %2.").arg(key, known.join(u", ")));
        }
    }
}

QString LessonReader::text(const QJsonValue& value, const QString& key)
{
    if (value.toString().isEmpty()) {
        lacks(key, tr("“%1” must be given, as text.").arg(key));
    }
    return value.toString();
}

QString LessonReader::prose(const QJsonValue& value, const QString& key)
{
    QStringList causes;
    QString html = proseAsHtml(text(value, key), &causes);
    if (!causes.isEmpty()) {
        addFormulaProblem(key, causes.front());
    }
    return html;
}

int LessonReader::choice(const QJsonValue& value, const QString& key,
                         const QStringList& names) const
{
    if (!names.contains(value.toString())) {
        fail(key, tr("“%1” must be one of: %2.").arg(key, names.join(u", ")));
    }
    return static_cast<int>(names.indexOf(value.toString()));
}

bool LessonReader::flag(const QJsonValue& value, const QString& key) const
{
    if (!value.isBool() && !value.isUndefined()) {
        fail(key, tr("“%1” must be true or false.").arg(key));
    }
    return value.toBool();
}

QStringList LessonReader::list(const QJsonObject& step, const QString& key,
                               const QStringList& names) const
{
    if (step.contains(key) && !step[key].isArray()) {
        fail(key, tr("“%1” must be a list of some of these: %2.").arg(key, names.join(u", ")));
    }
    QStringList entries;
    for (const QJsonValueRef entry : step[key].toArray()) {
        entries << names[choice(entry, key, names)];
    }
    entries.removeDuplicates();
    return entries;
}

ControlChanges LessonReader::planted(const QJsonValue& value) const
{
    const QJsonObject fields = value.toObject();
    const QStringList terms = fields.keys();
    if (!value.isObject() ||
        std::ranges::any_of(terms, [](const QString& term) { return term.toUInt() == 0; })) {
        fail(u"planted"_s, tr("“planted” must be an object of term numbers and their fields."));
    }
    ControlChanges result;
    for (const QString& term : terms) {
        result.push_back({Control::Planted, controlValue(specOf(Control::Planted), fields[term]),
                          term.toUInt() - 1});
    }
    return result;
}

double LessonReader::controlValue(const ControlSpec& spec, const QJsonValue& value) const
{
    const QString key = QLatin1String(spec.key);
    if (spec.control == Control::Graph) {
        return choice(value, key, graphKeys());
    }
    if (isSwitch(spec.control)) {
        return flag(value, key) ? 1 : 0;
    }
    if (value == u"infinite"_s && spec.topIsInfinite) {
        return spec.limits.high;
    }
    if (!value.isDouble() || !spec.limits.contains(value.toDouble())) {
        fail(key, tr("“%1” must be a number from %2 to %3.")
                      .arg(key)
                      .arg(spec.limits.low)
                      .arg(spec.limits.high));
    }
    return value.toDouble();
}

ControlChanges LessonReader::changes(const QJsonObject& step, const QString& key) const
{
    if (step.contains(key) && !step[key].isObject()) {
        fail(key, tr("“%1” must be an object of controls and their values.").arg(key));
    }
    const QJsonObject object = step[key].toObject();
    QStringList known;
    ControlChanges result;
    for (const ControlSpec& spec : controlSpecs()) {
        known << QLatin1String(spec.key);
        if (object.contains(known.back()) && spec.control == Control::Planted) {
            std::ranges::copy(planted(object[known.back()]), std::back_inserter(result));
        } else if (object.contains(known.back())) {
            result.push_back({spec.control, controlValue(spec, object[known.back()])});
        }
    }
    requireKnownKeys(object, known);
    return result;
}

void LessonReader::readStaging(const QJsonObject& object, LessonStep& step)
{
    QStringList plots;
    for (const GasPlot& plot : GasFigures::plots()) {
        plots << QLatin1String(plot.key);
    }
    if (object.contains(u"plot")) {
        m_lastPlot = plots[choice(object[u"plot"], u"plot"_s, plots)];
    }
    step.views = list(object, u"views"_s, plots);
    if (object.contains(u"views") &&
        (step.views.isEmpty() || step.views.size() > 2 || object.contains(u"plot"))) {
        fail(u"views"_s, tr("“views” must name one or two views, and takes the place of “plot”."));
    }
    if (step.views.isEmpty()) {
        step.views = m_lastPlot.isEmpty() ? QStringList{u"tree"_s, u"lattice"_s}
                                          : QStringList{u"lattice"_s, m_lastPlot};
        step.views.removeDuplicates();
    }

    QMap<QString, Control> sliders;
    for (const ControlSpec& spec : controlSpecs()) {
        if (hasSlider(spec.control)) {
            sliders[QLatin1String(spec.key)] = spec.control;
        }
    }
    for (const QString& key : list(object, u"controls"_s, sliders.keys())) {
        step.controls.push_back(sliders[key]);
    }
    if (!object.contains(u"controls")) {
        step.controls = slidersMovedBy(step);
    }

    const QStringList hidden = list(object, u"hide"_s, {u"theory"_s, u"measurements"_s});
    if (!hidden.isEmpty() && !object.contains(u"question")) {
        fail(u"hide"_s, tr("only a step with a question can hide something."));
    }
    step.hidesTheory = hidden.contains(u"theory");
    step.hidesMeasurements = hidden.contains(u"measurements");
    step.sparesFirstView =
        flag(object[u"spare_first_view"], u"spare_first_view"_s) && step.views.size() > 1;
    step.holdsAxes = flag(object[u"hold_axes"], u"hold_axes"_s);
    step.keepsGhost = flag(object[u"ghost"], u"ghost"_s);
}

void LessonReader::readPrediction(const QJsonObject& object, LessonStep& step)
{
    step.questionHtml = prose(object[u"question"], u"question"_s);
    step.after = changes(object, u"then"_s);
    for (const QJsonValueRef entry : object[u"choices"].toArray()) {
        step.choicesHtml << prose(entry, u"choices"_s);
    }
    step.answer = object[u"answer"].toInt() - 1;
    const bool hasAnswer = step.answer >= 0 && step.answer < step.choicesHtml.size();
    if (step.choicesHtml.size() < 2) {
        lacks(u"choices"_s, tr("“choices” must be a list of two or more."));
    } else if (!hasAnswer) {
        lacks(u"answer"_s, tr("“answer” must be the number of a choice, from 1 to %1.")
                               .arg(step.choicesHtml.size()));
    }
    if (!hasAnswer) {
        step.choicesHtml.clear();
    }
    step.explanationHtml = prose(object[u"explanation"], u"explanation"_s);
}

LessonStep LessonReader::step(const QJsonObject& object)
{
    const QStringList prediction = u"question choices answer then explanation"_s.split(u' ');
    requireKnownKeys(
        object,
        u"text equation set views plot controls hide spare_first_view hold_axes ghost"_s.split(
            u' ') +
            prediction);
    LessonStep result;
    result.textHtml = prose(object[u"text"], u"text"_s);
    result.before = changes(object, u"set"_s);
    if (object.contains(u"equation")) {
        const QString latex = text(object[u"equation"], u"equation"_s);
        try {
            result.equation = parseFormula(latex);
        } catch (const Failure& failure) {
            result.equation = {{Formula::Kind::Upright, latex.simplified()}};
            addFormulaProblem(u"equation"_s, failure.message());
        }
    }
    if (std::ranges::any_of(prediction, [&](const QString& key) { return object.contains(key); })) {
        readPrediction(object, result);
    }
    readStaging(object, result);
    result.problems = std::exchange(m_problems, {});
    return result;
}

Lesson LessonReader::read()
{
    if (const auto command = findUnescapedCommand(QString::fromUtf8(m_json));
        command && !m_path.isEmpty()) {
        throw InputError(m_name, command->line,
                         tr("“\\%1” has only one backslash, which JSON takes for an escape, so it "
                            "would be shown wrongly. In a formula, write “\\\\%1”. A symbol can "
                            "also be typed as it is.")
                             .arg(excerpt(command->name.toStdString())));
    }
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(m_json, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw InputError(
            m_name, m_json.left(std::max(error.offset - 1, 0)).count('\n') + 1,
            tr("a lesson must be JSON, and here it is not: %1.").arg(error.errorString()));
    }
    if (root[u"format"] != u"termfield-lesson"_s || root[u"version"].toInt() < 1) {
        fail(u"format"_s,
             tr("a lesson must begin with “format”: “termfield-lesson” and “version”: 1."));
    }
    if (root[u"version"].toInt() > Lesson::formatVersion) {
        fail(u"version"_s, tr("this lesson needs a newer Termfield."));
    }
    requireKnownKeys(root, {u"format"_s, u"version"_s, u"draft"_s, u"title"_s, u"steps"_s});
    m_isDraft = flag(root[u"draft"], u"draft"_s);

    const QJsonObject json = m_path.startsWith(u":/") ? translatedLesson(root) : root;
    Lesson lesson{
        withoutControls(text(json[u"title"], u"title"_s)), {}, json, m_path, !m_path.isEmpty()};
    for (const QJsonValueRef entry : json[u"steps"].toArray()) {
        ++m_stepNumber;
        lesson.steps.push_back(step(entry.toObject()));
    }
    if (lesson.steps.empty()) {
        fail(u"steps"_s, tr("“steps” must be a list of one or more."));
    }
    if (lesson.isInFile && !lesson.isBuiltIn()) {
        checkTerms(lesson);
    }
    return lesson;
}

} // namespace

QStringList Lesson::problems() const
{
    QStringList all;
    for (const LessonStep& step : steps) {
        all << step.problems;
    }
    return all;
}

Lesson readLesson(const QString& path)
{
    return LessonReader(path).read();
}

Lesson lessonOf(const QJsonObject& json)
{
    return LessonReader(json).read();
}

Lesson draftOf(QJsonObject json)
{
    json[u"draft"] = true;
    Lesson lesson = lessonOf(json);
    if (lesson.problems().isEmpty()) {
        lesson.json.remove(u"draft");
    }
    return lesson;
}

QStringList builtInLessonPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace termfield
