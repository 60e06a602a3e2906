// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QLocale>
#include <QString>

#include <optional>

namespace termfield {

/// While one of these lives, the text that this thread makes has the numbers of files, which are
/// the same in every locale. Otherwise it has the user's.
class FileNumbers
{
public:
    FileNumbers();
    FileNumbers(const FileNumbers&) = delete;
    ~FileNumbers();

    static bool areInForce();
    static bool differFromScreen();
    static QLocale locale();
    /// In German or Spanish text, 1,234 would be read as a fraction.
    static void setGroupsDigits(bool groups);
};

/// That of files, or of the screen.
QLocale numberLocale();
/// The locale, or its nearest kin that groups digits properly. Where a locale leaves four digits
/// ungrouped, as Spain's does, Qt 6.4 writes 1422366 as 1422.366.
QLocale withSoundGroups(QLocale locale);
/// What the user has typed, with the locale's decimal sign or with a point.
std::optional<double> typedNumber(QString text);
/// A comma, unless that is the decimal sign.
QString numberSeparator();

// Numbers for people, in the default locale. Files and JSON do not use these.

QString countText(double count);
/// Three significant digits, but all digits of a whole part up to a billion.
QString numberText(double value);
QString fixedText(double value, int decimals = 2);
/// With its sign, as fields are shown.
QString signedText(double value);
/// From log10 p, so that 1e-7000 can be written too.
QString pValueText(double log10P);

} // namespace termfield
