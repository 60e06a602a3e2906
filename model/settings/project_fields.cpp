// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/project_fields.h"

#include <cmath>

namespace termfield {

void ProjectFields::fail(const char* key, const QString& wanted) const
{
    throw InputError(m_file, 0, tr("“%1” must be %2.").arg(m_place + QLatin1String(key), wanted));
}

bool ProjectFields::isGiven(const char* key) const
{
    const QJsonValue value = m_object.value(QLatin1String(key));
    return m_isReading && !value.isUndefined() && !value.isNull();
}

void ProjectFields::put(const char* key, const QJsonValue& value)
{
    if (!m_isReading) {
        m_object.insert(QLatin1String(key), value);
    }
}

QJsonArray ProjectFields::list(const char* key) const
{
    if (isGiven(key) && !m_object[QLatin1String(key)].isArray()) {
        fail(key, tr("a list"));
    }
    return m_object[QLatin1String(key)].toArray();
}

ProjectFields ProjectFields::inner(const char* key, const QJsonValue& value) const
{
    if (!value.isObject() && !value.isUndefined() && !value.isNull()) {
        fail(key, tr("an object"));
    }
    ProjectFields fields(value.toObject(), m_file, m_place + QLatin1String(key) + u'.');
    fields.m_isReading = m_isReading;
    return fields;
}

void ProjectFields::field(const char* key, bool& value)
{
    const QJsonValue given = m_object.value(QLatin1String(key));
    if (isGiven(key) && !given.isBool()) {
        fail(key, tr("true or false"));
    }
    value = given.toBool(value);
    put(key, value);
}

void ProjectFields::field(const char* key, QString& value)
{
    const QJsonValue given = m_object.value(QLatin1String(key));
    if (isGiven(key) && !given.isString()) {
        fail(key, tr("text"));
    }
    value = given.toString(value);
    put(key, value.isEmpty() ? QJsonValue() : value);
}

void ProjectFields::field(const char* key, QStringList& values)
{
    if (isGiven(key)) {
        values.clear();
    }
    for (const auto& element : list(key)) {
        if (!element.isString()) {
            fail(key, tr("a list of texts"));
        }
        values << element.toString();
    }
    put(key, QJsonArray::fromStringList(values));
}

void ProjectFields::field(const char* key, std::string& value)
{
    QString text = toQString(value);
    field(key, text);
    value = text.toStdString();
}

void ProjectFields::field(const char* key, std::optional<std::string>& value)
{
    // Empty is a value here: the namespace of terms that have none.
    QString text = toQString(value.value_or(""));
    field(key, text);
    value = isGiven(key) || value ? std::optional(text.toStdString()) : std::nullopt;
    put(key, value ? text : QJsonValue());
}

void ProjectFields::field(const char* key, std::vector<std::string>& values)
{
    QStringList texts = toQStringList(values);
    field(key, texts);
    values = toStdStrings(texts);
}

void ProjectFields::field(const char* key, QJsonObject& object)
{
    if (isGiven(key)) {
        object = inner(key, m_object.value(QLatin1String(key))).m_object;
    }
    put(key, object);
}

void ProjectFields::exchangeNumber(const char* key, std::optional<double>& value, Interval limits,
                                   bool isWhole)
{
    if (isGiven(key)) {
        value = m_object.value(QLatin1String(key)).toDouble(std::nan(""));
        if (!limits.contains(*value) || (isWhole && *value != std::round(*value))) {
            fail(key, (isWhole ? tr("a whole number from %1 to %2") : tr("a number from %1 to %2"))
                          .arg(limits.low)
                          .arg(limits.high));
        }
    }
    put(key, value && std::isfinite(*value) ? *value : QJsonValue());
}

void ProjectFields::numbers(const char* key, std::vector<double>& values, Interval limits)
{
    for (const auto& element : list(key)) {
        values.push_back(element.toDouble(std::nan("")));
        if (!limits.contains(values.back())) {
            fail(key, tr("a list of numbers from %1 to %2").arg(limits.low).arg(limits.high));
        }
    }
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    put(key, array);
}

} // namespace termfield
