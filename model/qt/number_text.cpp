// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/number_text.h"

#include "model/io/text.h"

#include <QLocale>

#include <cmath>

namespace termfield {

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
    return QLocale().toString(value == 0 ? 0 : value, 'g', 3).toLower().replace(u'-', u'−');
}

QString fixedText(double value, int decimals)
{
    // Avoids "−0.00".
    const double shown = std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value;
    return QLocale().toString(shown, 'f', decimals).replace(u'-', u'−');
}

QString signedText(double value)
{
    return value >= 0.005 ? u'+' + fixedText(value) : fixedText(value);
}

QString pValueText(double log10P)
{
    if (log10P >= -3) {
        return QLocale().toString(std::pow(10, log10P), 'g', 2);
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
