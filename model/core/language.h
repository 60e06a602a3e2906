// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// The languages that Termfield speaks, as ISO 639 codes. English comes first.
QStringList languages();
/// In that language itself.
QString languageName(const QString& code);

/// The first of the system's preferred languages that Termfield speaks, or else English.
QString systemLanguage();

/// Replaces any earlier translations. It needs the application object.
void installTranslations(const QString& language = languages().front());
/// The language that was installed last, or English.
QString installedLanguage();

} // namespace termfield
