// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

namespace termfield {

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
