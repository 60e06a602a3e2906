// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_style.h"

#include <QFontDatabase>
#include <QPainter>

namespace termfield {

QFont figureFont(int pixelSize, bool bold)
{
    static const QString family = [] {
        for (const char* name : {"Arial", "Liberation Sans", "Helvetica"}) {
            if (QFontDatabase::families().contains(QLatin1String(name))) {
                return QString::fromLatin1(name);
            }
        }
        return QFontInfo(QFont()).family();
    }();
    QFont font(family);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    // Hinted widths would not scale to the size of an export.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QPen penFor(const LineStyle& style, ThemeColors themeColors)
{
    // Qt Charts strokes each segment alone, and round ends would take most of the time.
    return {themeColors(style.colour), style.width, style.dashes,
            style.dashes == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap, Qt::BevelJoin};
}

void setMarkStyle(QPainter& painter, const MarkStyle& style, ThemeColors themeColors)
{
    painter.setBrush(themeColors(style.colour));
    painter.setPen(style.outlined
                       ? QPen(themeColors(ink::text), 1)
                       : QPen(themeColors(style.colour.darker(style.edgeDarkness)), 0.6));
}

void drawMark(QPainter& painter, QPointF centre, const MarkStyle& style)
{
    if (style.shape == Shape::Circle) {
        painter.drawEllipse(centre, style.size / 2, style.size / 2);
    } else {
        painter.drawPolygon(triangleAt(centre, style.size, style.shape));
    }
}

} // namespace termfield
