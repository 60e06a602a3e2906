// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/io/input_error.h"
#include "model/statmech/fit.h"

#include <QJsonArray>
#include <QJsonObject>

namespace termfield {

/// ProjectFields is one JSON object that is being written, or read. A single description of a
/// format calls the same functions for both, so the two cannot drift apart. In reading, a missing
/// key leaves its value as it is, and a wrong one throws InputError with the key's whole name.
class ProjectFields
{
    Q_DECLARE_TR_FUNCTIONS(ProjectFields)

public:
    /// For writing.
    ProjectFields() = default;
    /// For reading.
    ProjectFields(QJsonObject object, QString file, QString place = {})
        : m_object(std::move(object)), m_file(std::move(file)), m_place(std::move(place)),
          m_isReading(true)
    {
    }

    bool isReading() const { return m_isReading; }
    const QJsonObject& written() const { return m_object; }
    [[noreturn]] void fail(const char* key, const QString& wanted) const;

    void field(const char* key, bool& value);
    void field(const char* key, QString& value);
    void field(const char* key, QStringList& values);
    void field(const char* key, std::string& value);
    void field(const char* key, std::optional<std::string>& value);
    void field(const char* key, std::vector<std::string>& values);
    /// An object whose keys are read later, by whatever uses it.
    void field(const char* key, QJsonObject& object);

    /// Reads or writes a number within limits. Null stands for none.
    template <typename Number>
    void number(const char* key, std::optional<Number>& value, Interval limits,
                bool isWhole = std::is_integral_v<Number>)
    {
        std::optional<double> plain =
            value ? std::optional(static_cast<double>(*value)) : std::nullopt;
        exchangeNumber(key, plain, limits, isWhole);
        value = plain ? std::optional(static_cast<Number>(*plain)) : std::nullopt;
    }
    template <typename Number>
    void number(const char* key, Number& value, Interval limits,
                bool isWhole = std::is_integral_v<Number>)
    {
        std::optional<Number> given = value;
        number(key, given, limits, isWhole);
        value = given.value_or(value);
    }
    void numbers(const char* key, std::vector<double>& values, Interval limits);

    /// Reads or writes an enumeration, by the names of its values in their order.
    template <typename Enum>
    void choice(const char* key, std::optional<Enum>& value, const QStringList& names)
    {
        QString name = value ? names.at(static_cast<int>(*value)) : QString();
        field(key, name);
        if (!name.isEmpty() && !names.contains(name)) {
            fail(key, tr("one of %1").arg(names.join(u", ")));
        }
        value =
            name.isEmpty() ? std::nullopt : std::optional(static_cast<Enum>(names.indexOf(name)));
    }
    template <typename Enum>
    void choice(const char* key, Enum& value, const QStringList& names)
    {
        std::optional<Enum> given = value;
        choice(key, given, names);
        value = given.value_or(value);
    }

    /// Reads or writes an inner object, or a further part of it, through `describe(fields, value)`.
    template <typename Value, typename Describe>
    void object(const char* key, Value& value, const Describe& describe)
    {
        ProjectFields fields = inner(key, m_object.value(QLatin1String(key)));
        describe(fields, value);
        put(key, fields.written());
    }
    template <typename Value, typename Describe>
    void optionalObject(const char* key, std::optional<Value>& value, const Describe& describe)
    {
        if (m_isReading && isGiven(key)) {
            value.emplace();
        }
        if (value) {
            object(key, *value, describe);
        }
    }
    template <typename Value, typename Describe>
    void objects(const char* key, std::vector<Value>& values, const Describe& describe)
    {
        QJsonArray array = list(key);
        values.resize(m_isReading ? static_cast<std::size_t>(array.size()) : values.size());
        for (qsizetype index = 0; Value& value : values) {
            ProjectFields fields = inner(key, m_isReading ? array.at(index++) : QJsonValue());
            describe(fields, value);
            if (!m_isReading) {
                array << fields.written();
            }
        }
        put(key, array);
    }

    /// Reads or writes a map as a list of objects, through `describe(fields, key, value)`.
    template <typename Map, typename Describe>
    void entries(const char* key, Map& map, const Describe& describe)
    {
        std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> pairs(map.begin(),
                                                                                        map.end());
        objects(key, pairs, [&](ProjectFields& fields, auto& entry) {
            describe(fields, entry.first, entry.second);
        });
        map = {pairs.begin(), pairs.end()};
    }

private:
    bool isGiven(const char* key) const;
    void put(const char* key, const QJsonValue& value);
    QJsonArray list(const char* key) const;
    ProjectFields inner(const char* key, const QJsonValue& value) const;
    void exchangeNumber(const char* key, std::optional<double>& value, Interval limits,
                        bool isWhole);

    QJsonObject m_object;
    QString m_file;
    QString m_place;
    bool m_isReading = false;
};

} // namespace termfield
