// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// Plain text with $formulas$ in it, as rich text. Blank lines part paragraphs. A formula that
/// cannot be set is shown as it was typed, and the cause is added to `problems`; without that list,
/// it throws Failure.
QString proseAsHtml(const QString& prose, QStringList* problems = nullptr);

/// What proseAsHtml() gave, for a text file: scripts are written with _ and ^.
QString proseAsPlainText(QString html);

} // namespace termfield
