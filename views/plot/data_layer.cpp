// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/data_layer.h"

#include "views/plot/clipping.h"
#include "views/plot/figure_style.h"

#include <QPainter>

#include <unordered_set>

namespace termfield {
namespace {

QImage makeStamp(const MarkStyle& style, ThemeColors themeColors, double pixelRatio)
{
    // An odd size puts the centre on a pixel.
    const int side = 2 * qCeil((0.7 * style.size + 1) * pixelRatio) + 1;
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    setMarkStyle(painter, style, themeColors);
    drawMark(painter, QPointF(side, side) / (2 * pixelRatio), style);
    return stamp;
}

/// Neighbouring tiles that are too thin to see, drawn as one in their mean colour.
class TileRun
{
public:
    bool accepts(const QRectF& box) const
    {
        return m_weight > 0 && box.top() == m_box.top() && box.right() - m_box.left() < 1.5;
    }

    void add(const QRectF& box, const QColor& colour)
    {
        m_box = m_weight > 0 ? QRectF(m_box.topLeft(), box.bottomRight()) : box;
        m_weight += box.width();
        m_red += box.width() * colour.redF();
        m_green += box.width() * colour.greenF();
        m_blue += box.width() * colour.blueF();
    }

    void drawAndClear(QPainter& painter, bool leavesGaps)
    {
        if (m_weight > 0) {
            const auto mean = [this](double sum) {
                return static_cast<float>(std::min(sum / m_weight, 1.0));
            };
            const double gap = leavesGaps && m_box.width() > 4 ? 1 : 0;
            m_box.setWidth(std::max(m_box.width() - gap, 0.5));
            painter.fillRect(m_box.adjusted(0, 0, 0, leavesGaps && m_box.height() > 4 ? -1 : 0),
                             QColor::fromRgbF(mean(m_red), mean(m_green), mean(m_blue)));
        }
        *this = {};
    }

private:
    QRectF m_box;
    double m_weight = 0;
    double m_red = 0;
    double m_green = 0;
    double m_blue = 0;
};

} // namespace

void DataLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* widget)
{
    if (figure().hasGrid) {
        paintGrid(*painter);
    }
    paintBands(*painter);
    if (figure().linksLieUnderTiles) {
        paintLinks(*painter);
    }
    std::vector<const Tile*> captioned = paintTiles(*painter);
    std::ranges::stable_sort(captioned, {}, [](const Tile* tile) {
        return std::pair(tile->box.top(), tile->box.left());
    });
    for (const Tile* flagged = nullptr; const Tile* tile : captioned) {
        paintCaption(*painter, *tile,
                     flagged && flagged->box.top() == tile->box.top() ? flagged : nullptr);
        flagged = tile->flag ? tile : flagged;
    }
    if (!figure().linksLieUnderTiles) {
        paintLinks(*painter);
    }
    if (!state().highlight.lit.empty()) {
        paintMarks(*painter, true, widget != nullptr);
    }
    paintMarks(*painter, false, widget != nullptr);
}

/// As thin rectangles. The antialiased lines of Qt Charts' grid took a fifth of each frame.
void DataLayer::paintGrid(QPainter& painter) const
{
    const QRectF& area = viewport().area;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Tick& tick : state().xTicks) {
        painter.fillRect(QRectF(viewport().toScene(QPointF(tick.position, 0)).x() - 0.5, area.top(),
                                1, area.height()),
                         themed(ink::grid));
    }
    for (const Tick& tick : state().yTicks) {
        painter.fillRect(QRectF(area.left(),
                                viewport().toScene(QPointF(0, tick.position)).y() - 0.5,
                                area.width(), 1),
                         themed(ink::grid));
    }
    painter.restore();
}

void DataLayer::paintBands(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    for (const Band& band : figure().bands) {
        const QPolygonF outline =
            QPolygonF(viewport().toScene(band.outline)).intersected(viewport().area);
        if (!outline.isEmpty()) {
            painter.setBrush(themed(band.colour));
            painter.drawPolygon(outline);
        }
    }
}

QColor DataLayer::colourOf(const Tile& tile) const
{
    if (!state().highlight.fades(tile.item)) {
        return themed(tile.colour);
    }
    const auto paler = [](int channel) { return (channel + 4 * 248) / 5; };
    return themed(
        {paler(tile.colour.red()), paler(tile.colour.green()), paler(tile.colour.blue())});
}

std::vector<const Tile*> DataLayer::paintTiles(QPainter& painter) const
{
    // Of a huge number of tiles, a sample of those far thinner than a pixel gives the same colour.
    const std::size_t stride = 1 + figure().tiles.size() / 50'000;
    const QRectF view = viewport().view;
    const double hair = view.width() / viewport().area.width() / static_cast<double>(stride);

    // Antialiased edges would show as seams between tiles that touch.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    std::vector<const Tile*> captioned;
    TileRun run;
    std::size_t skipped = 0;
    for (const Tile& tile : figure().tiles) {
        const bool isHair = tile.box.width() < hair && !tile.flag;
        if (tile.box.right() < view.left() || tile.box.left() > view.right() ||
            (isHair && ++skipped < stride)) {
            continue;
        }
        skipped = 0;
        const QRectF box = viewport().toScene(tile.box) & viewport().area;
        if (box.isEmpty()) {
            continue;
        }
        if (!run.accepts(box)) {
            run.drawAndClear(painter, figure().tilesHaveGaps);
        }
        run.add(box, colourOf(tile));
        if (figure().namesTiles && (box.width() >= namedTileWidth || tile.flag)) {
            captioned.push_back(&tile);
        }
    }
    run.drawAndClear(painter, figure().tilesHaveGaps);
    painter.restore();
    return captioned;
}

void DataLayer::paintCaption(QPainter& painter, const Tile& tile, const Tile* before) const
{
    const QFontMetricsF metrics(font(11));
    const QRectF box = viewport().toScene(tile.box) & viewport().area;
    const bool fades = state().highlight.fades(tile.item);
    double left = box.left() + 3;
    if (tile.flag) {
        const QPointF centre(std::min(box.left() + 8, box.center().x()), box.center().y());
        painter.setPen(QPen(themed(Qt::white), 1));
        painter.setBrush(themed(fades ? ink::quiet : ink::text));
        painter.drawPolygon(triangleAt(centre, 9, *tile.flag));
        left += 13;
    } else if (before) {
        // Right beside the name, a thin neighbour's flag would seem to be this tile's own.
        left = std::max(left, viewport().toScene(before->box).left() + 22);
    }
    if (!figure().nameOf || box.width() < namedTileWidth || box.height() < metrics.height() - 1) {
        return;
    }
    // A name that is cut short still helps on the screen, where a tooltip has the rest.
    const QString name = figure().nameOf(tile.item);
    const QString shown = metrics.elidedText(name, Qt::ElideRight, box.right() - left - 3);
    if (shown == name || !state().isExport) {
        painter.setFont(font(11));
        painter.setPen(fades ? themed(ink::quiet) : inkOn(themed(tile.colour)));
        painter.drawText(QPointF(left, box.center().y() + metrics.capHeight() / 2 - 0.5), shown);
    }
}

void DataLayer::paintLinks(QPainter& painter) const
{
    for (const Curve& link : figure().links) {
        painter.setPen(penFor(link.style, themeColors()));
        for (const QList<QPointF>& piece : clipLine(link.points, viewport().view)) {
            painter.drawPolyline(QPolygonF(viewport().toScene(piece)));
        }
    }
}

MarkStyle DataLayer::styleOf(const Mark& mark, bool faded) const
{
    MarkStyle style = figure().markStyles[mark.style];
    if (figure().marksAreInCells) {
        const QRectF cell = viewport().toScene(QRectF(0, 0, 1, 1));
        style.size *= std::min({cell.width(), cell.height(), 60.0});
    }
    if (faded) {
        return {style.shape, ink::faded, 0.85 * style.size};
    }
    // A lit mark of a pale colour must still stand out from the faded ones.
    if (!state().highlight.lit.empty()) {
        style.size += 1;
        style.edgeDarkness = 260;
    }
    return style;
}

void DataLayer::paintMarks(QPainter& painter, bool faded, bool stamped) const
{
    const double pixelRatio = painter.deviceTransform().m11();
    // Marks of one style that fall in one cell of this grid are drawn once.
    const double cellsPerPixel = stamped ? pixelRatio : 2;
    std::unordered_set<qint64> drawnCells;
    qint64 lastCell = -1;
    std::optional<std::uint32_t> styleIndex;
    MarkStyle style;
    QImage stamp;
    for (const Mark& mark : faded ? state().marks->faded : state().marks->lit) {
        if (!viewport().view.contains(mark.at)) {
            continue;
        }
        if (std::exchange(styleIndex, mark.style) != mark.style) {
            style = styleOf(mark, faded);
            stamp = stamped ? makeStamp(style, themeColors(), pixelRatio) : QImage();
            setMarkStyle(painter, style, themeColors());
            drawnCells.clear();
            lastCell = -1;
        }
        const QPointF centre = viewport().toScene(mark.at);
        const QPoint cell(qFloor(centre.x() * cellsPerPixel), qFloor(centre.y() * cellsPerPixel));
        const qint64 cellKey = (static_cast<qint64>(cell.x()) << 32) + cell.y();
        if (std::exchange(lastCell, cellKey) == cellKey) {
            continue;
        }
        if (stamped) {
            const int half = stamp.width() / 2;
            painter.drawImage(QPointF(cell - QPoint(half, half)) / pixelRatio, stamp);
        } else if (drawnCells.insert(cellKey).second) {
            drawMark(painter, centre, style);
        }
    }
}

std::vector<Item> DataLayer::itemsAt(QPointF position) const
{
    if (!viewport().area.contains(position)) {
        return {};
    }
    constexpr double reach = 7;
    double nearest = reach * reach;
    std::optional<QPointF> centre;
    for (const auto* marks : {&state().marks->lit, &state().marks->faded}) {
        for (const Mark& mark : *marks) {
            const QPointF offset = viewport().toScene(mark.at) - position;
            const double distance = QPointF::dotProduct(offset, offset);
            if (distance < nearest && mark.item != noItem && viewport().view.contains(mark.at)) {
                nearest = distance;
                centre = position + offset;
            }
        }
    }
    if (centre) {
        constexpr double indistinct = 0.5;
        return itemsIn(
            QRectF(*centre, *centre).adjusted(-indistinct, -indistinct, indistinct, indistinct));
    }
    const QPointF point = viewport().toPlot(position);
    for (const Tile& tile : figure().tiles) {
        if (tile.item != noItem && tile.box.left() <= point.x() && point.x() <= tile.box.right() &&
            tile.box.contains(point)) {
            return {tile.item};
        }
    }
    return {};
}

std::vector<Item> DataLayer::itemsIn(const QRectF& box) const
{
    const QRectF region =
        QRectF(viewport().toPlot(box.topLeft()), viewport().toPlot(box.bottomRight()))
            .normalized() &
        viewport().view;
    std::vector<Item> items;
    for (const Mark& mark : figure().marks) {
        if (mark.at.x() >= region.left() && mark.at.x() <= region.right() &&
            region.contains(mark.at)) {
            items.push_back(mark.item);
        }
    }
    for (const Tile& tile : figure().tiles) {
        if (region.intersects(tile.box)) {
            items.push_back(tile.item);
        }
    }
    std::erase(items, noItem);
    return items;
}

} // namespace termfield
