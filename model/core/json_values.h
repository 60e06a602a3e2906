// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"

#include <QJsonObject>

#include <cmath>
#include <optional>

namespace termfield {

/// A value that does not exist is null, and so is an infinite one.
inline QJsonValue jsonNumber(std::optional<double> value)
{
    return value && std::isfinite(*value) ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue jsonCount(std::size_t count)
{
    return static_cast<qint64>(count);
}

/// Null if empty.
inline QJsonValue jsonText(std::string_view text)
{
    return text.empty() ? QJsonValue() : toQString(text);
}

/// `base` with further members. Keys are plain literals, since they are never translated.
inline QJsonObject jsonObject(std::initializer_list<std::pair<const char*, QJsonValue>> members,
                              QJsonObject base = {})
{
    for (const auto& [key, value] : members) {
        base.insert(QLatin1String(key), value);
    }
    return base;
}

} // namespace termfield
