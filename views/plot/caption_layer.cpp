// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/caption_layer.h"

#include "views/plot/figure_style.h"

#include <QPainter>

namespace termfield {
namespace {

constexpr double sideMargin = 12;
constexpr double lineHeight = 17;
constexpr double baseline = 12;
constexpr double rampWidth = 88;
constexpr double textGap = 5;
constexpr int keyTextSize = 11;

double textWidth(const QString& text)
{
    return QFontMetricsF(figureFont(keyTextSize)).horizontalAdvance(text);
}

double widthBeforeLabel(const KeyEntry& entry)
{
    if (entry.line || entry.area) {
        return 26;
    }
    return entry.mark ? 15 : 0;
}

double widthAfterLabel(const KeyEntry& entry)
{
    return entry.ramp.empty()
               ? 0
               : textWidth(entry.rampStart) + rampWidth + textWidth(entry.rampEnd) + 3 * textGap;
}

} // namespace

QRectF CaptionLayer::titleBox() const
{
    const QRectF room(sideMargin, 7, boundingRect().width() - 2 * sideMargin, 0);
    if (!state().showsTitle || figure().title.isEmpty()) {
        return room;
    }
    const double height = QFontMetricsF(figureFont(13, true))
                              .boundingRect(room, Qt::TextWordWrap, figure().title)
                              .height();
    return room.adjusted(0, 0, 0, height);
}

QMarginsF CaptionLayer::layOut()
{
    // About what the tick labels take; the axes' titles are centred on what they leave.
    constexpr QSizeF tickLabels(70, 26);
    layOutKey();
    m_xTitle.set(figure().x.titleHtml, boundingRect().width() - tickLabels.width());
    const QMarginsF taken(0, titleBox().bottom(), 0, m_keyHeight + m_xTitle.size().height() + 4);
    m_yTitle.set(figure().y.titleHtml,
                 (boundingRect() - taken).height() - tickLabels.height() + 20);
    return taken + QMarginsF(m_yTitle.size().height() + 4, 0, 0, 0);
}

void CaptionLayer::layOutKey()
{
    const double room = boundingRect().width() - 2 * sideMargin;
    std::vector<KeyEntry> key = figure().key;
    if (!state().marks->faded.empty()) {
        key.push_back({tr("Not selected"), MarkStyle{Shape::Circle, ink::faded}});
    }
    m_entries.resize(key.size());
    QPointF next;
    double rowHeight = 0;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        PlacedEntry& placed = m_entries[i];
        const KeyEntry& entry = placed.entry = std::move(key[i]);
        const double extras = widthBeforeLabel(entry) + widthAfterLabel(entry);
        placed.label.set(entry.labelHtml, room - extras);
        const double width = extras + placed.label.size().width();
        const bool startsRow = i == 0 || next.x() + width > room;
        // A new row for the grey points would move the plot under the pointer that selected.
        if (startsRow && i == figure().key.size() && !state().isExport) {
            m_entries.pop_back();
            break;
        }
        if (startsRow) {
            next = {0, next.y() + std::exchange(rowHeight, 0)};
        }
        placed.position = next;
        next.rx() += width + 14;
        rowHeight = std::max({rowHeight, lineHeight, placed.label.size().height() + 3});
    }
    m_keyHeight = next.y() + rowHeight + (m_entries.empty() ? 0 : 5);
}

void CaptionLayer::paintAxisTitles(QPainter& painter) const
{
    const QPointF centre = viewport().area.center();
    const QSizeF across = m_xTitle.size();
    m_xTitle.draw(
        painter,
        {std::min(centre.x() - across.width() / 2, boundingRect().width() - across.width()),
         boundingRect().height() - m_keyHeight - across.height() - 4},
        themeColors());
    painter.save();
    painter.translate(5, std::max(centre.y(), titleBox().bottom() + m_yTitle.size().width() / 2));
    painter.rotate(-90);
    m_yTitle.draw(painter, {-m_yTitle.size().width() / 2, 0}, themeColors());
    painter.restore();
}

void CaptionLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (!figure().emptyMessage.isEmpty()) {
        painter->fillRect(boundingRect(), themed(Qt::white));
        painter->setFont(figureFont(13));
        painter->setPen(themed(ink::quiet));
        painter->drawText(boundingRect().adjusted(40, 0, -40, 0),
                          Qt::AlignCenter | Qt::TextWordWrap, figure().emptyMessage);
        return;
    }
    if (state().showsTitle) {
        painter->setFont(figureFont(13, true));
        painter->setPen(themed(ink::text));
        painter->drawText(titleBox(), Qt::TextWordWrap | Qt::TextDontClip, figure().title);
    }

    paintAxisTitles(*painter);
    const double ascent = QFontMetricsF(figureFont(keyTextSize)).ascent();
    for (const auto& [entry, label, position] : m_entries) {
        QPointF at = position + QPointF(sideMargin, boundingRect().height() - m_keyHeight);
        paintSymbol(*painter, entry, at);
        at.rx() += widthBeforeLabel(entry);
        label.draw(*painter, at + QPointF(0, baseline - ascent), themeColors());
        if (!entry.ramp.empty()) {
            paintRamp(*painter, entry, at + QPointF(label.size().width() + textGap, 0));
        }
    }
}

void CaptionLayer::paintSymbol(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const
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

void CaptionLayer::paintRamp(QPainter& painter, const KeyEntry& entry, QPointF topLeft) const
{
    const double left = textWidth(entry.rampStart) + textGap;
    const double step = rampWidth / entry.ramp.size();
    for (std::size_t i = 0; i < entry.ramp.size(); ++i) {
        // Each step is drawn to the end and then overdrawn, which leaves no seams.
        painter.fillRect(QRectF(topLeft + QPointF(left + i * step, baseline - 9),
                                QSizeF(rampWidth - i * step, 10)),
                         themed(entry.ramp[i]));
    }
    painter.setFont(figureFont(keyTextSize));
    painter.setPen(themed(ink::text));
    painter.drawText(topLeft + QPointF(0, baseline), entry.rampStart);
    painter.drawText(topLeft + QPointF(left + rampWidth + textGap, baseline), entry.rampEnd);
}

} // namespace termfield
