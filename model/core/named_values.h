// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>

namespace termfield {

/// The names by which scripts know the values of an enumeration.
template <typename Value, std::size_t Count>
struct NamedValues {
    using Named = std::pair<Value, const char*>;
    std::array<Named, Count> entries;

    QString nameOf(Value value) const
    {
        return QString::fromLatin1(std::ranges::find(entries, value, &Named::first)->second);
    }

    std::optional<Value> valueNamed(const QString& name) const
    {
        const qsizetype index = all().indexOf(name);
        return index < 0 ? std::nullopt : std::optional(entries[index].first);
    }

    QStringList all() const
    {
        QStringList names;
        for (const Named& entry : entries) {
            names << QString::fromLatin1(entry.second);
        }
        return names;
    }
};

} // namespace termfield
