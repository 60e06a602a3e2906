// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QColor>

class QPalette;

namespace termfield {

enum class Theme { System, Light, Dark };

/// What a theme adds on each side of a table's cell, in pixels.
inline constexpr int cellPadding = 2;

/// For the whole application, at once.
void applyTheme(Theme theme);

/// Figures and tables name their colours as they are on white. This gives what is drawn for them.
struct ThemeColors {
    static ThemeColors of(const QPalette& palette);

    /// On dark it turns the lightness over and keeps the hue, so that what is faint stays faint and
    /// the field scale keeps its meaning.
    QColor operator()(const QColor& onWhite) const;

    bool isDark = false;
};

} // namespace termfield
