// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/card_delegate.h"

#include "model/core/strings.h"
#include "model/figures/field_scale.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

namespace termfield {
namespace {

constexpr int cardLines = 3;
constexpr int cardMargin = 6;

/// Draws the text on at most that many lines of the box, and returns how many it took. The first
/// line leaves room at its start and its end. What does not fit is cut from the last line.
int drawLines(QPainter& painter, QString text, const QRect& box, int mostLines, QMargins firstLine,
              Qt::TextElideMode elision)
{
    const QFontMetrics metrics = painter.fontMetrics();
    int lines = 0;
    for (; !text.isEmpty() && lines < mostLines; ++lines) {
        const QRect room = lines == 0 ? box.marginsRemoved(firstLine) : box;
        QTextLayout layout(text, painter.font());
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(room.width());
        const qsizetype length =
            lines + 1 == mostLines ? text.size() : std::max(line.textLength(), 1);
        layout.endLayout();
        painter.drawText(room.left(), box.top() + lines * metrics.lineSpacing() + metrics.ascent(),
                         metrics.elidedText(text.left(length).trimmed(), elision, room.width()));
        text.remove(0, length);
    }
    return lines;
}

/// Draws the status in the top right corner, and returns the width that it takes.
int drawStatus(QPainter& painter, const QString& status, const QRect& box, const QPalette& palette)
{
    if (status.isEmpty()) {
        return 0;
    }
    const int width = painter.fontMetrics().horizontalAdvance(status) + 12;
    const QRect pill(box.right() - width, box.top() - 1, width, painter.fontMetrics().height() + 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.highlight());
    painter.drawRoundedRect(pill, 7, 7);
    painter.setPen(palette.color(QPalette::HighlightedText));
    painter.drawText(pill, Qt::AlignCenter, status);
    return width + 6;
}

} // namespace

int CardDelegate::rowHeight(const QFontMetrics& metrics)
{
    return cardLines * metrics.lineSpacing() + 2 * cardMargin;
}

Card CardDelegate::cardAt(const QModelIndex& index) const
{
    return m_model.table().card(m_model.shownRows()[index.row()]);
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Card card = cardAt(index);
    const QPalette& palette = option.palette;
    const QColor base = palette.color(QPalette::Base);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect,
                          blended(base, palette.color(QPalette::Highlight),
                                  option.state.testFlag(QStyle::State_HasFocus) ? 0.2 : 0.12));
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                          palette.highlight());
    }
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                      blended(base, palette.color(QPalette::Mid), 0.5));
    painter->setRenderHint(QPainter::Antialiasing);

    QRect box =
        option.rect.adjusted(10 + 14 * std::min(card.depth, 3), cardMargin, -8, -cardMargin);
    QColor verdictColour = palette.color(QPalette::Link);
    if (card.shift) {
        verdictColour = directionColour(*card.shift, palette);
        painter->setPen(Qt::NoPen);
        painter->setBrush(verdictColour);
        painter->drawPolygon(
            triangleAt(QPointF(box.left() + 5, box.top() + option.fontMetrics.height() / 2.0), 9,
                       fieldShape(*card.shift)));
        box.setLeft(box.left() + 17);
    }
    painter->setFont(option.font);
    const int statusWidth = drawStatus(*painter, card.status, box, palette);

    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(card.isMuted ? option.font : bold);
    painter->setPen(palette.color(QPalette::Text));
    // Long names often differ only at their ends.
    const int titleLines = drawLines(*painter, card.title, box, cardLines - 1,
                                     {0, 0, statusWidth, 0}, Qt::ElideMiddle);
    box.setTop(box.top() + titleLines * option.fontMetrics.lineSpacing());

    painter->setFont(option.font);
    painter->setPen(verdictColour);
    const QString verdict =
        card.verdict.isEmpty()
            ? QString()
            : option.fontMetrics.elidedText(card.verdict, Qt::ElideRight, 2 * box.width() / 3) +
                  u" · "_s;
    painter->drawText(box.left(), box.top() + option.fontMetrics.ascent(), verdict);
    painter->setPen(palette.color(QPalette::PlaceholderText));
    drawLines(*painter, card.detail, box, cardLines - titleLines,
              {option.fontMetrics.horizontalAdvance(verdict), 0, 0, 0}, Qt::ElideRight);
    painter->restore();
}

bool CardDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                             const QStyleOptionViewItem& /*option*/, const QModelIndex& index)
{
    if (!index.isValid()) {
        return false;
    }
    const Card card = cardAt(index);
    QToolTip::showText(event->globalPos(), plainToolTip(card.title + u'\n' + card.detail), view);
    return true;
}

} // namespace termfield
