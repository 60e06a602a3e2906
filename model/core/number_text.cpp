// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"

#include "model/core/language.h"
#include "model/core/strings.h"

#include <cmath>

namespace termfield {
namespace {

bool groupsSoundly(const QLocale& locale)
{
    return !locale.toString(1'234'567).startsWith(u"1234");
}

} // namespace

QLocale fileLocale()
{
    QLocale english(QLocale::English, QLocale::UnitedStates);
    english.setNumberOptions(installedLanguage() == languages().front()
                                 ? QLocale::DefaultNumberOptions
                                 : QLocale::OmitGroupSeparator);
    return english;
}

QLocale withSoundGroups(QLocale locale)
{
    if (groupsSoundly(locale)) {
        return locale;
    }
    for (const QLocale& kin :
         QLocale::matchingLocales(locale.language(), QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (groupsSoundly(kin) && kin.decimalPoint() == locale.decimalPoint() &&
            kin.groupSeparator() == locale.groupSeparator()) {
            return kin;
        }
    }
    locale.setNumberOptions(locale.numberOptions() | QLocale::OmitGroupSeparator);
    return locale;
}

std::optional<double> typedNumber(QString text)
{
    text = text.trimmed().replace(u'−', u'-');
    // QLocale would take 0.125 for 125 where a point groups digits, and 0,125 where a comma does.
    const QString pointed = QString(text).replace(u',', u'.');
    const bool isFraction = pointed.startsWith(u"0.") || pointed.startsWith(u"-0.");
    for (const QLocale& locale : {isFraction ? QLocale::c() : QLocale(), QLocale::c()}) {
        bool isNumber = false;
        if (const double number = locale.toDouble(isFraction ? pointed : text, &isNumber);
            isNumber && std::isfinite(number)) {
            return number;
        }
    }
    return std::nullopt;
}

QString numberSeparator(const QLocale& locale)
{
    return locale.decimalPoint() == u"," ? u"; "_s : u", "_s;
}

QString countText(double count, const QLocale& locale)
{
    return fixedText(count, 0, locale);
}

QString numberText(double value, const QLocale& locale)
{
    const double size = std::abs(value);
    if (size >= 100 && size < 1e9) {
        return countText(value, locale);
    }
    return locale.toString(value == 0 ? 0 : value, 'g', 3).toLower().replace(u'-', u'−');
}

QString fixedText(double value, int decimals, const QLocale& locale)
{
    // Avoids "−0.00".
    const double shown = std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value;
    return locale.toString(shown, 'f', decimals).replace(u'-', u'−');
}

QString fixedText(double value, const QLocale& locale)
{
    return fixedText(value, 2, locale);
}

QString signedText(double value, const QLocale& locale)
{
    return value >= 0.005 ? u'+' + fixedText(value, locale) : fixedText(value, locale);
}

QString pValueText(double log10P, const QLocale& locale)
{
    if (log10P >= -3) {
        return locale.toString(std::pow(10, log10P), 'g', 2);
    }
    double exponent = std::floor(log10P);
    double digit = std::round(std::pow(10, log10P - exponent));
    if (digit == 10) {
        digit = 1;
        ++exponent;
    }
    return u"%1e−%2"_s.arg(digit).arg(-exponent, 0, 'f', 0);
}

} // namespace termfield
