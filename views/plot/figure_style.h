// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/figures/ink.h"
#include "views/common/theme.h"

#include <QFont>

class QPainter;

namespace termfield {

/// The resolution at which figures are laid out; their ordinary text is 9 points high there.
inline constexpr double figureDpi = 96;
inline constexpr double figureTextPoints = 9;
inline constexpr double millimetresPerInch = 25.4;

/// The least width of a tile that has its name inside.
inline constexpr double namedTileWidth = 58;

/// By default Arial or a font with its metrics, so that an SVG keeps its layout on other computers.
QFont figureFont(int pixelSize = 12, bool bold = false, const QString& family = {});
/// The box that a part takes of a whole, where it is given in shares of that.
QRectF shareOf(const QRectF& whole, const QRectF& part);

QPen penFor(const LineStyle& style, ThemeColors themeColors);
void setMarkStyle(QPainter& painter, const MarkStyle& style, ThemeColors themeColors);
/// Draws a mark with the pen and brush that setMarkStyle() has set.
void drawMark(QPainter& painter, QPointF centre, const MarkStyle& style);

} // namespace termfield
