// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace termfield {

/// A RegisteredFormat refers to one entry of a registry, which is a constant array of entries that
/// each have a `key`. It cannot be made without an entry, so every format has its reader.
/// `Format` derives from it and has a static all(), which keeps the registry out of its header.
template <typename Format, typename Entry>
class RegisteredFormat
{
public:
    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): the formats inherit it.
    constexpr explicit RegisteredFormat(const Entry& entry) : m_entry(&entry), m_key(entry.key) {}

    /// The format's name in JSON, in projects and for --as.
    friend QString formatName(RegisteredFormat format) { return QLatin1String(format.m_key); }

    static QStringList names()
    {
        QStringList keys;
        for (const Format& format : Format::all()) {
            keys << formatName(format);
        }
        return keys;
    }

    static std::optional<Format> named(const QString& name)
    {
        const qsizetype index = names().indexOf(name);
        return index < 0 ? std::nullopt : std::optional(Format::all()[index]);
    }

    const Entry* operator->() const { return m_entry; }
    bool operator==(const RegisteredFormat&) const = default;
    /// Formats sort in the order of their registry.
    bool operator<(const RegisteredFormat& other) const { return m_entry < other.m_entry; }

private:
    const Entry* m_entry;
    const char* m_key;
};

/// A FormatLookup finds the formats of one registry.
template <typename Format, const auto& Entries>
struct FormatLookup {
    static constexpr std::optional<Format> find(const auto& predicate)
    {
        const auto found = std::ranges::find_if(Entries, predicate);
        return found == Entries.end() ? std::nullopt : std::optional<Format>(*found);
    }

    /// The first format whose signature has that test, and passes it.
    static std::optional<Format> detect(auto test, const auto& subject)
    {
        return find([&](const auto& entry) {
            return entry.signature.*test && (entry.signature.*test)(subject);
        });
    }

    /// A key that is not registered does not compile.
    static consteval Format constant(std::string_view key) noexcept
    {
        return *find([=](const auto& entry) { return entry.key == key; });
    }

    static_assert(std::ranges::all_of(Entries,
                                      [](const auto& entry) {
                                          return std::ranges::count_if(
                                                     Entries, [&](const auto& other) {
                                                         return std::string_view(entry.key) ==
                                                                other.key;
                                                     }) == 1;
                                      }),
                  "Each format needs a key of its own.");
};

} // namespace termfield
