// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"

#include "model/core/strings.h"

#include <atomic>
#include <cmath>

namespace termfield {
namespace {

thread_local int fileNumberScopes = 0;
std::atomic<bool> filesGroupDigits = true;

bool groupsSoundly(const QLocale& locale)
{
    return !locale.toString(1'234'567).startsWith(u"1234");
}

} // namespace

FileNumbers::FileNumbers()
{
    ++fileNumberScopes;
}

FileNumbers::~FileNumbers()
{
    --fileNumberScopes;
}

bool FileNumbers::areInForce()
{
    return fileNumberScopes > 0;
}

bool FileNumbers::differFromScreen()
{
    constexpr double sample = 1234567.5;
    return QLocale().toString(sample, 'f', 1) != locale().toString(sample, 'f', 1);
}

QLocale FileNumbers::locale()
{
    QLocale english(QLocale::English, QLocale::UnitedStates);
    english.setNumberOptions(filesGroupDigits ? QLocale::DefaultNumberOptions
                                              : QLocale::OmitGroupSeparator);
    return english;
}

void FileNumbers::setGroupsDigits(bool groups)
{
    filesGroupDigits = groups;
}

QLocale numberLocale()
{
    return FileNumbers::areInForce() ? FileNumbers::locale() : QLocale();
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

QString numberSeparator()
{
    return numberLocale().decimalPoint() == u"," ? u"; "_s : u", "_s;
}

QString countText(double count)
{
    return fixedText(count, 0);
}

QString numberText(double value)
{
    const double size = std::abs(value);
    if (size >= 100 && size < 1e9) {
        return countText(value);
    }
    return numberLocale().toString(value == 0 ? 0 : value, 'g', 3).toLower().replace(u'-', u'−');
}

QString fixedText(double value, int decimals)
{
    // Avoids "−0.00".
    const double shown = std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value;
    return numberLocale().toString(shown, 'f', decimals).replace(u'-', u'−');
}

QString signedText(double value)
{
    return value >= 0.005 ? u'+' + fixedText(value) : fixedText(value);
}

QString pValueText(double log10P)
{
    if (log10P >= -3) {
        return numberLocale().toString(std::pow(10, log10P), 'g', 2);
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
