// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/option.h"

#include "model/io/tables/cell_values.h"

#include <QLocale>

#include <cmath>

namespace termfield {
namespace {

/// A key such as "filter.evidence.only" leads through inner objects.
void exchangeAt(ProjectFields& fields, const std::string& key, const Option& option)
{
    QByteArrayList path = QByteArray::fromStdString(key).split('.');
    std::function<void(ProjectFields&)> exchange =
        [&option, name = path.takeLast()](ProjectFields& innermost) {
            option.exchange(innermost, name.constData());
        };
    while (!path.isEmpty()) {
        exchange = [&option, within = exchange, name = path.takeLast()](ProjectFields& outer) {
            outer.object(name.constData(), option,
                         [&](ProjectFields& inner, const Option&) { within(inner); });
        };
    }
    exchange(fields);
}

} // namespace

QString Option::problem(const QString& value) const
{
    switch (kind) {
    case Kind::Switch:
        return value == u"true" ? QString() : tr("It takes no value.");
    case Kind::WholeNumber:
        if (const double number = value.toDouble(); number > std::floor(number)) {
            return tr("“%1” is not a whole number.").arg(value);
        }
        [[fallthrough]];
    case Kind::Number:
        return numberProblem(value, limits);
    case Kind::Choice:
        return choices.contains(value)
                   ? QString()
                   : tr("“%1” is not one of %2.").arg(value, choices.join(u", "));
    case Kind::Date:
        return parseDate(value.toStdString())
                   ? QString()
                   : tr("Give a day that exists, written like 2024-01-31.");
    default:
        return {};
    }
}

OptionList withDefaults(OptionList options, const OptionList& counterparts)
{
    for (std::size_t index = 0; index < options.size(); ++index) {
        options[index].defaults = counterparts[index].values();
    }
    return options;
}

const Option& optionWithFlag(const OptionList& options, std::string_view flag)
{
    return *std::ranges::find(options, flag, &Option::flag);
}

void exchangeOptions(ProjectFields& fields, const OptionList& options)
{
    for (const Option& option : options) {
        if (!option.key.empty()) {
            exchangeAt(fields, option.key, option);
        }
    }
}

QJsonObject optionsJson(const OptionList& options)
{
    ProjectFields fields;
    exchangeOptions(fields, options);
    return fields.written();
}

QString exactText(double value)
{
    return QString::number(value, value == std::round(value) && std::abs(value) < 1e16 ? 'f' : 'g',
                           QLocale::FloatingPointShortest);
}

QString numberProblem(const QString& text, Interval limits)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && limits.contains(value) ? QString()
                                              : Option::tr("“%1” is not a number from %2 to %3.")
                                                    .arg(text, QString::number(limits.low, 'g', 12),
                                                         QString::number(limits.high, 'g', 12));
}

} // namespace termfield
