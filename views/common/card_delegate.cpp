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

constexpr int leastCardLines = 3;
constexpr int mostCardLines = 7;
constexpr int cardMargin = 6;
constexpr int shiftMarkWidth = 17;

/// Breaks the text into at most that many lines of that width, of which the first is shorter by
/// `taken`. What does not fit is cut from the last line.
QStringList brokenLines(QString text, const QFont& font, int width, int taken, int mostLines,
                        Qt::TextElideMode elision)
{
    QStringList lines;
    while (!text.isEmpty() && lines.size() < mostLines) {
        const int room = width - (lines.isEmpty() ? taken : 0);
        QTextLayout layout(text, font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(room);
        const qsizetype length =
            lines.size() + 1 == mostLines ? text.size() : std::max(line.textLength(), 1);
        layout.endLayout();
        lines << QFontMetrics(font).elidedText(text.left(length).trimmed(), elision, room);
        text.remove(0, length);
    }
    return lines;
}

int statusWidth(const QString& status, const QFontMetrics& metrics)
{
    return status.isEmpty() ? 0 : metrics.horizontalAdvance(status) + 12;
}

/// Where the text of a card goes, which decides both its height and its painting.
struct CardLayout {
    CardLayout(const Card& card, const QFont& font, const QRect& whole)
        : box(whole.adjusted(10 + 14 * std::min(card.depth, 3) + (card.shift ? shiftMarkWidth : 0),
                             cardMargin, -8, -cardMargin)),
          plainFont(font), titleFont(font)
    {
        const QFontMetrics metrics(font);
        titleFont.setBold(!card.isMuted);
        // Long names often differ only at their ends.
        title = brokenLines(card.title, titleFont, box.width(),
                            card.status.isEmpty() ? 0 : statusWidth(card.status, metrics) + 6, 2,
                            Qt::ElideMiddle);
        if (!card.verdict.isEmpty()) {
            verdict =
                metrics.elidedText(card.verdict, Qt::ElideRight, 2 * box.width() / 3) + u" · "_s;
        }
        verdictWidth = metrics.horizontalAdvance(verdict);
    }

    /// The lines that follow the verdict, on a card of so many lines in all.
    QStringList details(const QString& text, int cardLines) const
    {
        return brokenLines(withoutControls(text), plainFont, box.width(), verdictWidth,
                           cardLines - static_cast<int>(title.size()), Qt::ElideRight);
    }

    QRect box;
    QFont plainFont;
    QFont titleFont;
    QStringList title;
    QString verdict;
    int verdictWidth = 0;
};

/// Draws the status in the top right corner.
void drawStatus(QPainter& painter, const QString& status, const QRect& box, const QColor& colour)
{
    if (status.isEmpty()) {
        return;
    }
    const int width = statusWidth(status, painter.fontMetrics());
    const QRect pill(box.right() - width, box.top() - 1, width, painter.fontMetrics().height() + 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(pill, 7, 7);
    painter.setPen(inkOn(colour));
    painter.drawText(pill, Qt::AlignCenter, status);
}

} // namespace

int CardDelegate::leastHeight(const QFontMetrics& metrics)
{
    return leastCardLines * metrics.lineSpacing() + 2 * cardMargin;
}

int CardDelegate::heightOf(const Card& card, const QFont& font, int width)
{
    const CardLayout layout(card, font, {0, 0, width, 0});
    // A short text is shown whole. Of a long one, the first sentence and the ellipsis must fit.
    constexpr int shortText = 150;
    const QString all = card.details.join(u' ').trimmed();
    const QString first = all.size() <= shortText || card.details.value(1).isEmpty()
                              ? all
                              : card.details.value(0) + u" …"_s;
    const int lines =
        static_cast<int>(layout.title.size() + layout.details(first, mostCardLines).size());
    return std::max(lines, leastCardLines) * QFontMetrics(font).lineSpacing() + 2 * cardMargin;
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

    const CardLayout layout(card, option.font, option.rect);
    const QRect& box = layout.box;
    const QFontMetrics& metrics = option.fontMetrics;
    const QColor verdictColour =
        card.shift ? directionColour(*card.shift, palette) : palette.color(QPalette::Link);
    if (card.shift) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(verdictColour);
        painter->drawPolygon(
            triangleAt(QPointF(box.left() - shiftMarkWidth + 5, box.top() + metrics.height() / 2.0),
                       9, fieldShape(*card.shift)));
    }
    painter->setFont(option.font);
    drawStatus(*painter, card.status, box,
               m_badgeColour
                   ? ThemeColors::of(palette)(m_badgeColour(m_model.shownRows()[index.row()]))
                   : palette.color(QPalette::Highlight));

    int baseline = box.top() + metrics.ascent();
    const auto drawLines = [&](const QStringList& lines, int indent) {
        for (const QString& line : lines) {
            painter->drawText(box.left() + std::exchange(indent, 0), baseline, line);
            baseline += metrics.lineSpacing();
        }
    };
    painter->setFont(layout.titleFont);
    painter->setPen(palette.color(QPalette::Text));
    drawLines(layout.title, 0);
    painter->setFont(option.font);
    painter->setPen(verdictColour);
    painter->drawText(box.left(), baseline, layout.verdict);
    painter->setPen(palette.color(QPalette::PlaceholderText));
    drawLines(layout.details(card.details.join(u' '), box.height() / metrics.lineSpacing()),
              layout.verdictWidth);
    painter->restore();
}

bool CardDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                             const QStyleOptionViewItem& /*option*/, const QModelIndex& index)
{
    if (!index.isValid()) {
        return false;
    }
    const Card card = cardAt(index);
    QToolTip::showText(event->globalPos(),
                       plainToolTip(card.title + u'\n' + withoutControls(card.details.join(u' '))),
                       view);
    return true;
}

} // namespace termfield
