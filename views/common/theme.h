// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QColor>

class QPalette;

namespace termfield {

enum class Theme { System, Light, Dark };

/// What a theme adds on each side of a table's cell, in pixels.
inline constexpr int cellPadding = 2;

/// Sets the style and palette of the whole application, with immediate effect.
void applyTheme(Theme theme);

/// The colour that lies that share of the way from one colour to another.
QColor blended(const QColor& from, const QColor& to, double share);
/// The colour of text that says under-used, for a positive shift, or over-used.
QColor directionColour(double shift, const QPalette& palette);

/// A function from the colours of figures and tables, given as on white, to those that are drawn.
struct ThemeColors {
    static ThemeColors of(const QPalette& palette);

    /// In the dark theme this inverts the lightness and keeps the hue, so that what is faint stays
    /// faint and the field scale keeps its meaning.
    QColor operator()(const QColor& onWhite) const;

    bool isDark = false;
};

} // namespace termfield
