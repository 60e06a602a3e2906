// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_writer.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/session/classroom/classroom_document.h"
#include "model/session/classroom/lesson_escapes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace termfield {

QByteArray lessonFileContent(const Lesson& lesson)
{
    QString json = QString::fromUtf8(QJsonDocument(lesson.json).toJson());
    // A line that begins with "eq. 6" would be taken for \neq, so its break is written as a number.
    if (findUnescapedCommand(json)) {
        for (const auto& [letter, code] :
             {std::pair('b', '8'), {'t', '9'}, {'n', 'a'}, {'f', 'c'}, {'r', 'd'}}) {
            json.replace(QRegularExpression(uR"((?<!\\)((?:\\\\)*\\))"_s + QLatin1Char(letter)),
                         uR"(\1u000)"_s + QLatin1Char(code));
        }
    }
    QByteArray content = json.toUtf8();
    if (content.size() > Lesson::maxBytes) {
        throw Failure(QCoreApplication::translate(
            "LessonWriter", "This lesson is too large for one file. Remove some steps, or plant "
                            "fields on fewer terms. The project still keeps it."));
    }
    return content;
}

QJsonObject changesJson(const ControlChanges& changes)
{
    QJsonObject json;
    QJsonObject planted;
    for (const auto& [control, value, node] : changes) {
        const QLatin1String key(specOf(control).key);
        if (control == Control::Planted) {
            planted[QString::number(node + 1)] = value;
        } else if (control == Control::Graph) {
            json[key] = graphKeys()[qRound(value)];
        } else if (isSwitch(control)) {
            json[key] = value != 0;
        } else {
            json[key] = specOf(control).isInfinite(value) ? QJsonValue(u"infinite"_s) : value;
        }
    }
    if (!planted.isEmpty()) {
        json[u"planted"] = planted;
    }
    return json;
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
