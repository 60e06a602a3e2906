// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_style.h"

#include <QFontDatabase>
#include <QPainter>

namespace termfield {

QFont figureFont(int pixelSize, bool bold, const QString& family)
{
    static const QString usual = [] {
        for (const char* name : {"Arial", "Liberation Sans", "Helvetica"}) {
            if (QFontDatabase::families().contains(QLatin1String(name))) {
                return QString::fromLatin1(name);
            }
        }
        return QFontInfo(QFont()).family();
    }();
    // Qt writes the name into SVG unescaped, and a project can give any text.
    QFont font(!family.isEmpty() && QFontDatabase::hasFamily(family) ? family : usual);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    // Hinted widths would not scale to the size of an export.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QRectF shareOf(const QRectF& whole, const QRectF& part)
{
    return (QTransform::fromScale(whole.width(), whole.height()) *
            QTransform::fromTranslate(whole.x(), whole.y()))
        .mapRect(part);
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
    } else if (style.shape == Shape::Square) {
        const QPointF half = 0.44 * QPointF(style.size, style.size);
        painter.drawRect(QRectF(centre - half, centre + half));
    } else if (style.shape == Shape::Diamond) {
        const QPointF across(0.62 * style.size, 0);
        painter.drawPolygon(QPolygonF({centre - across, centre - across.transposed(),
                                       centre + across, centre + across.transposed()}));
    } else {
        painter.drawPolygon(triangleAt(centre, style.size, style.shape));
    }
}

} // namespace termfield
