// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/settings/option.h"

namespace termfield {

// Each of these functions declares an option for one type of member.

/// The member, which may be optional, as an arithmetic type.
template <typename Member>
using NumberIn = typename decltype(std::optional(std::declval<Member>()))::value_type;

/// For any number, which may be optional. It is whole if its type is, or if `isWhole` says so.
template <typename Member>
Option numberOption(Member& member, Interval limits, const OptionNames& names,
                    bool isWhole = std::is_integral_v<NumberIn<Member>>)
{
    return {names,
            isWhole ? Option::Kind::WholeNumber : Option::Kind::Number,
            [&member] {
                const std::optional number = member;
                return number ? QStringList(exactText(static_cast<double>(*number)))
                              : QStringList();
            },
            [&member](const QStringList& values) {
                member = values.isEmpty()
                             ? Member()
                             : static_cast<NumberIn<Member>>(values.front().toDouble());
            },
            [&member, limits, isWhole](ProjectFields& fields, const char* key) {
                fields.number(key, member, limits, isWhole);
            },
            limits};
}

/// For an enumeration, with the names of its values in their order.
template <typename Enum>
Option choiceOption(Enum& member, const QStringList& choices, const OptionNames& names)
{
    return {names,
            Option::Kind::Choice,
            [&member, choices] { return QStringList(choices.at(static_cast<int>(member))); },
            [&member, choices](const QStringList& values) {
                member = static_cast<Enum>(choices.indexOf(values.front()));
            },
            [&member, choices](ProjectFields& fields, const char* key) {
                fields.choice(key, member, choices);
            },
            {},
            choices};
}

/// For a member that is known by its name, and has none by default. `name` gives the member's, and
/// `setName` takes one of the choices, or an empty one.
Option nameOption(const std::function<QString()>& name,
                  const std::function<void(const QString&)>& setName, const QStringList& choices,
                  const OptionNames& names);

/// For a file's format, which is detected unless it is set.
template <typename Format>
Option formatOption(std::optional<Format>& member, const OptionNames& names)
{
    return nameOption([&member] { return member ? formatName(*member) : QString(); },
                      [&member](const QString& name) { member = Format::named(name); },
                      Format::names(), names);
}

/// The flag sets the member to `whenGiven`.
Option switchOption(bool& member, const OptionNames& names, bool whenGiven = true);
Option textOption(QString& member, const OptionNames& names);
Option textOption(std::optional<std::string>& member, const OptionNames& names);
/// For YYYYMMDD, with 0 for none. A year alone stands for its first day, or else its last.
Option dateOption(std::uint32_t& member, const OptionNames& names, bool isEnd = false);
Option listOption(std::vector<std::string>& member, const OptionNames& names);
Option listOption(QStringList& member, const OptionNames& names,
                  Option::Kind kind = Option::Kind::List);

/// YYYY-MM-DD; empty for 0.
QString dateText(std::uint32_t date);

} // namespace termfield
