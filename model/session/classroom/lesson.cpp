// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson.h"

#include "model/core/strings.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/io/line_reader.h"
#include "model/session/classroom/lesson_escapes.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace termfield {
namespace {

class LessonReader
{
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    explicit LessonReader(const QString& path);

    Lesson read();

private:
    [[noreturn]] void fail(const QString& key, const QString& cause) const;
    qsizetype startOfStep() const;
    void requireKnownKeys(const QJsonObject& object, const QStringList& known) const;
    QString text(const QJsonValue& value, const QString& key) const;
    QString prose(const QJsonValue& value, const QString& key) const;
    int choice(const QJsonValue& value, const QString& key, const QStringList& names) const;
    ControlChanges changes(const QJsonObject& step, const QString& key) const;
    double controlValue(const ControlSpec& spec, const QJsonValue& value) const;
    LessonStep step(const QJsonObject& object) const;

    QString m_name;
    QByteArray m_json;
    int m_stepNumber = 0;
    bool m_isBuiltIn;
};

LessonReader::LessonReader(const QString& path) : m_isBuiltIn(path.startsWith(u":/"))
{
    constexpr qsizetype largest = 1 << 20;
    LineReader file(path);
    m_name = file.name();
    while (const auto line = file.next()) {
        m_json.append(line->data(), static_cast<qsizetype>(line->size())).append('\n');
        if (m_json.size() > largest) {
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

void LessonReader::fail(const QString& key, const QString& cause) const
{
    const qsizetype start = startOfStep();
    const qsizetype position = std::max(m_json.indexOf('"' + key.toUtf8() + '"', start), start);
    throw InputError(m_name, m_json.left(position).count('\n') + 1,
                     m_stepNumber > 0 ? tr("in step %1, %2").arg(m_stepNumber).arg(cause) : cause);
}

void LessonReader::requireKnownKeys(const QJsonObject& object, const QStringList& known) const
{
    for (const QString& key : object.keys()) {
        if (!known.contains(key)) {
            fail(key, tr("“%1” is not known. These are: %2.").arg(key, known.join(u", ")));
        }
    }
}

QString LessonReader::text(const QJsonValue& value, const QString& key) const
{
    if (value.toString().isEmpty()) {
        fail(key, tr("“%1” must be given, as text.").arg(key));
    }
    // translations/update puts the prose of the built-in lessons in the catalogues.
    return m_isBuiltIn ? QCoreApplication::translate("Lessons", qUtf8Printable(value.toString()))
                       : value.toString();
}

QString LessonReader::prose(const QJsonValue& value, const QString& key) const
{
    const QString source = text(value, key);
    try {
        return proseAsHtml(source);
    } catch (const Failure& failure) {
        fail(key, failure.message());
    }
}

int LessonReader::choice(const QJsonValue& value, const QString& key,
                         const QStringList& names) const
{
    if (!names.contains(value.toString())) {
        fail(key, tr("“%1” must be one of: %2.").arg(key, names.join(u", ")));
    }
    return static_cast<int>(names.indexOf(value.toString()));
}

double LessonReader::controlValue(const ControlSpec& spec, const QJsonValue& value) const
{
    const QString key = QLatin1String(spec.key);
    if (spec.control == Control::Graph) {
        return choice(value, key, {u"figure-2"_s, u"regular"_s, u"galton-watson"_s});
    }
    if (spec.control == Control::FreeField || spec.control == Control::WholeSubtree) {
        if (!value.isBool()) {
            fail(key, tr("“%1” must be true or false.").arg(key));
        }
        return value.toBool() ? 1 : 0;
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
        if (object.contains(known.back())) {
            result.push_back({spec.control, controlValue(spec, object[known.back()])});
        }
    }
    requireKnownKeys(object, known);
    return result;
}

LessonStep LessonReader::step(const QJsonObject& object) const
{
    const QStringList prediction{u"question"_s, u"choices"_s, u"answer"_s, u"then"_s,
                                 u"explanation"_s};
    requireKnownKeys(object,
                     QStringList{u"text"_s, u"equation"_s, u"set"_s, u"plot"_s} + prediction);
    LessonStep result;
    result.textHtml = prose(object[u"text"], u"text"_s);
    result.before = changes(object, u"set"_s);
    if (object.contains(u"equation")) {
        const QString latex = text(object[u"equation"], u"equation"_s);
        try {
            result.equation = parseFormula(latex);
        } catch (const Failure& failure) {
            fail(u"equation"_s, failure.message());
        }
    }
    if (object.contains(u"plot")) {
        QStringList keys;
        for (const GasPlot& plot : GasFigures::plots()) {
            keys << QLatin1String(plot.key);
        }
        result.plot = keys[choice(object[u"plot"], u"plot"_s, keys)];
    }
    if (std::ranges::none_of(prediction,
                             [&](const QString& key) { return object.contains(key); })) {
        return result;
    }

    result.questionHtml = prose(object[u"question"], u"question"_s);
    result.explanationHtml = prose(object[u"explanation"], u"explanation"_s);
    result.after = changes(object, u"then"_s);
    for (const QJsonValueRef entry : object[u"choices"].toArray()) {
        result.choicesHtml << prose(entry, u"choices"_s);
    }
    if (result.choicesHtml.size() < 2) {
        fail(u"choices"_s, tr("“choices” must be a list of two or more."));
    }
    result.answer = object[u"answer"].toInt() - 1;
    if (result.answer < 0 || result.answer >= result.choicesHtml.size()) {
        fail(u"answer"_s, tr("“answer” must be the number of a choice, from 1 to %1.")
                              .arg(result.choicesHtml.size()));
    }
    return result;
}

Lesson LessonReader::read()
{
    if (const auto command = findUnescapedCommand(QString::fromUtf8(m_json))) {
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
    requireKnownKeys(root, {u"format"_s, u"version"_s, u"title"_s, u"steps"_s});

    Lesson lesson{withoutControls(text(root[u"title"], u"title"_s)), {}};
    for (const QJsonValueRef entry : root[u"steps"].toArray()) {
        ++m_stepNumber;
        lesson.steps.push_back(step(entry.toObject()));
    }
    if (lesson.steps.empty()) {
        fail(u"steps"_s, tr("“steps” must be a list of one or more."));
    }
    return lesson;
}

} // namespace

Lesson readLesson(const QString& path)
{
    return LessonReader(path).read();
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
