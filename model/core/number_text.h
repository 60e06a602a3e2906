// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QLocale>
#include <QString>

#include <optional>

namespace termfield {

/// The number format of exported files and of commands, which is the same for every user. It has
/// a decimal point. It groups digits only in English, since 1,234 is a fraction in other languages.
QLocale fileLocale();
/// The locale, or its nearest kin that groups digits properly. Where a locale leaves four digits
/// ungrouped, as Spain's does, Qt 6.4 writes 1422366 as 1422.366.
QLocale withSoundGroups(QLocale locale);
/// The number that the user has typed, with the locale's decimal sign or with a point.
std::optional<double> typedNumber(QString text);

// These write numbers for people to read. The locale is the screen's unless one is passed, so text
// for an export passes fileLocale(). JSON and the numbers of TSV files do not use them.

/// The sign between two numbers: a comma, or a semicolon where the comma is the decimal sign.
QString numberSeparator(const QLocale& locale = {});
QString countText(double count, const QLocale& locale = {});
/// Three significant digits, but all digits of a whole part up to a billion.
QString numberText(double value, const QLocale& locale = {});
QString fixedText(double value, int decimals, const QLocale& locale = {});
/// Two decimals.
QString fixedText(double value, const QLocale& locale = {});
/// Two decimals and a sign, as fields are shown.
QString signedText(double value, const QLocale& locale = {});
/// A p-value, written from its logarithm so that 1e-7000 is possible.
QString pValueText(double log10P, const QLocale& locale = {});

} // namespace termfield
