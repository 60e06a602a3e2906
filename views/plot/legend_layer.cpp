// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/legend_layer.h"

#include "model/figures/ink.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numeric>

namespace termfield {
namespace {

constexpr double legendMargin = 12;
constexpr double baseline = 12;
constexpr double rampWidth = 88;
constexpr double entryGap = 14;
constexpr double textGap = 5;
constexpr int keyTextSize = 11;

double widthBeforeLabel(const KeyEntry& entry)
{
    if (entry.line || entry.area) {
        return 26;
    }
    return entry.mark ? 15 : 0;
}

} // namespace

double LegendLayer::textWidth(const QString& text) const
{
    return QFontMetricsF(font(keyTextSize)).horizontalAdvance(text);
}

double LegendLayer::widthAfterLabel(const KeyEntry& entry) const
{
    return entry.ramp.empty()
               ? 0
               : textWidth(entry.rampStart) + rampWidth + textWidth(entry.rampEnd) + 3 * textGap;
}

double LegendLayer::layOut()
{
    const bool isBelow = state().style.legend == LegendPlace::Below;
    const double room =
        isBelow ? boundingRect().width() - 2 * legendMargin : 0.62 * boundingRect().width();
    std::vector<KeyEntry> key = figure().key;
    if (!state().marks->faded.empty()) {
        key.push_back({tr("Not selected"), MarkStyle{Shape::Circle, ink::faded}});
    }
    m_entries.resize(state().style.legend == LegendPlace::None ? 0 : key.size());
    m_box = {};
    QPointF next;
    std::vector<QSizeF> sizes;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        PlacedEntry& placed = m_entries[i];
        const KeyEntry& entry = placed.entry = std::move(key[i]);
        const double extras = widthBeforeLabel(entry) + widthAfterLabel(entry);
        placed.label.set(entry.labelHtml, font(keyTextSize), room - extras);
        const QSizeF size(extras + placed.label.size().width(),
                          std::max(17.0, placed.label.size().height() + 3));
        const bool startsRow = i == 0 || !isBelow || next.x() + size.width() > room;
        // A new row for the grey points would move the plot under the pointer that selected.
        if (startsRow && i == figure().key.size() && !state().isExport) {
            m_entries.pop_back();
            break;
        }
        sizes.push_back(size);
        placed.position = startsRow ? QPointF(0, m_box.bottom()) : next;
        next = placed.position + QPointF(size.width() + entryGap, 0);
        m_box |= QRectF(placed.position, size);
    }
    if (isBelow && state().isExport) {
        alignInColumns(sizes, room);
    }
    return isBelow && !m_entries.empty() ? m_box.height() + 5 : 0;
}

void LegendLayer::alignInColumns(const std::vector<QSizeF>& sizes, double room)
{
    for (std::size_t columns = sizes.size(); columns >= 2; --columns) {
        std::vector<double> lefts(columns + 1);
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            lefts[i % columns + 1] = std::max(lefts[i % columns + 1], sizes[i].width() + entryGap);
        }
        std::partial_sum(lefts.begin(), lefts.end(), lefts.begin());
        if (lefts.back() - entryGap <= room) {
            m_box = {};
            double top = 0;
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                top = i % columns == 0 ? m_box.bottom() : top;
                m_entries[i].position = {lefts[i % columns], top};
                m_box |= QRectF(m_entries[i].position, sizes[i]);
            }
            return;
        }
    }
}

void LegendLayer::place(double top)
{
    using enum LegendPlace;
    const LegendPlace where = state().style.legend;
    const QRectF inside = viewport().area.adjusted(8, 3, -3, -5);
    if (where == Below) {
        // Under the plotting area, as far as there is room.
        const double left = state().isExport
                                ? std::min(viewport().area.left(),
                                           boundingRect().right() - legendMargin - m_box.width())
                                : 0;
        m_box.moveTo(std::max(left, legendMargin), top);
    } else {
        m_box.moveTo(where == TopLeft || where == BottomLeft ? inside.left()
                                                             : inside.right() - m_box.width(),
                     where == TopLeft || where == TopRight ? inside.top()
                                                           : inside.bottom() - m_box.height());
    }
}

void LegendLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (m_entries.empty() || !figure().emptyMessage.isEmpty()) {
        return;
    }
    if (state().style.legend != LegendPlace::Below) {
        painter->fillRect(m_box.adjusted(-3, 0, 3, 0), themed(QColor(255, 255, 255, 215)));
    }
    const double ascent = QFontMetricsF(font(keyTextSize)).ascent();
    for (const auto& [entry, label, position] : m_entries) {
        QPointF at = m_box.topLeft() + position;
        paintSymbol(*painter, entry, at);
        at.rx() += widthBeforeLabel(entry);
        label.draw(*painter, at + QPointF(0, baseline - ascent), themed(ink::text));
        if (!entry.ramp.empty()) {
            paintRamp(*painter, entry, at + QPointF(label.size().width() + textGap, 0));
        }
    }
}

void LegendLayer::paintSymbol(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const
{
    const QPointF middle = topLeft + QPointF(0, baseline - 4);
    if (entry.area) {
        painter.fillRect(QRectF(middle - QPointF(0, 5), QSizeF(21, 10)), themed(*entry.area));
    }
    if (entry.line) {
        painter.setPen(penFor(*entry.line, themeColors()));
        painter.drawLine(middle, middle + QPointF(21, 0));
    }
    if (entry.mark) {
        setMarkStyle(painter, *entry.mark, themeColors());
        drawMark(painter, middle + QPointF(widthBeforeLabel(entry) / 2 - 2, 0), *entry.mark);
    }
}

void LegendLayer::paintRamp(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const
{
    const double left = textWidth(entry.rampStart) + textGap;
    const double step = rampWidth / entry.ramp.size();
    for (std::size_t i = 0; i < entry.ramp.size(); ++i) {
        // Each step is drawn to the end and then overdrawn, which leaves no seams.
        painter.fillRect(QRectF(topLeft + QPointF(left + i * step, baseline - 9),
                                QSizeF(rampWidth - i * step, 10)),
                         themed(entry.ramp[i]));
    }
    painter.setFont(font(keyTextSize));
    painter.setPen(themed(ink::text));
    painter.drawText(topLeft + QPointF(0, baseline), entry.rampStart);
    painter.drawText(topLeft + QPointF(left + rampWidth + textGap, baseline), entry.rampEnd);
}

} // namespace termfield
