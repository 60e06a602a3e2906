// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/option_types.h"

#include "model/io/tables/cell_values.h"

namespace termfield {
namespace {

QStringList unlessEmpty(const QString& text)
{
    return text.isEmpty() ? QStringList() : QStringList(text);
}

template <typename Member>
auto asField(Member& member)
{
    return [&member](ProjectFields& fields, const char* key) { fields.field(key, member); };
}

/// An option that projects hold as text. `wanted` says what a wrong text should have been.
Option spelledOption(Option option, const QString& wanted)
{
    option.exchange = [option, wanted](ProjectFields& fields, const char* key) {
        QString text = option.values().value(0);
        fields.field(key, text);
        if (!text.isEmpty() && !option.problem(text).isEmpty()) {
            fields.fail(key, wanted);
        }
        option.setValues(unlessEmpty(text));
    };
    return option;
}

} // namespace

Option nameOption(const std::function<QString()>& name,
                  const std::function<void(const QString&)>& setName, const QStringList& choices,
                  const OptionNames& names)
{
    Option option{names, Option::Kind::Choice, [name] { return unlessEmpty(name()); },
                  [setName](const QStringList& values) { setName(values.value(0)); }};
    option.choices = choices;
    return spelledOption(option, ProjectFields::tr("a name that Termfield knows"));
}

Option switchOption(bool& member, const OptionNames& names, bool whenGiven)
{
    return {
        names, Option::Kind::Switch,
        [&member, whenGiven] { return QStringList(member == whenGiven ? 1 : 0, u"true"_s); },
        [&member, whenGiven](const QStringList& values) { member = values.isEmpty() != whenGiven; },
        asField(member)};
}

Option textOption(QString& member, const OptionNames& names)
{
    return {names, Option::Kind::Text, [&member] { return unlessEmpty(member); },
            [&member](const QStringList& values) { member = values.value(0); }, asField(member)};
}

Option textOption(std::optional<std::string>& member, const OptionNames& names)
{
    return {names, Option::Kind::Text,
            [&member] { return unlessEmpty(toQString(member.value_or(""))); },
            [&member](const QStringList& values) {
                member = values.isEmpty() ? std::nullopt : std::optional(values[0].toStdString());
            },
            asField(member)};
}

Option dateOption(std::uint32_t& member, const OptionNames& names, bool isEnd)
{
    return spelledOption(
        {names, Option::Kind::Date, [&member] { return unlessEmpty(dateText(member)); },
         [&member, isEnd](const QStringList& values) {
             const QString day =
                 values.value(0) + (isEnd && values.value(0).size() == 4 ? u"1231"_s : QString());
             member = parseDate(day.toStdString()).value_or(0);
         }},
        ProjectFields::tr("a date like 2024-01-31"));
}

Option listOption(std::vector<std::string>& member, const OptionNames& names)
{
    return {names, Option::Kind::List, [&member] { return toQStringList(member); },
            [&member](const QStringList& values) { member = toStdStrings(values); },
            asField(member)};
}

Option listOption(QStringList& member, const OptionNames& names, Option::Kind kind)
{
    return {names, kind, [&member] { return member; },
            [&member](const QStringList& values) { member = values; }, asField(member)};
}

QString dateText(std::uint32_t date)
{
    return date == 0
               ? QString()
               : QString::number(date).rightJustified(8, u'0').insert(6, u'-').insert(4, u'-');
}

} // namespace termfield
