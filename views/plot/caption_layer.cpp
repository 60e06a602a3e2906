// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/caption_layer.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"

#include <QPainter>

namespace termfield {

double CaptionLayer::titleBottom() const
{
    return (state().style.headingHtml ? 3 : 7) + m_title.size().height();
}

double CaptionLayer::bottom() const
{
    return viewport().area.bottom() + state().tickLabelHeight + m_xTitle.size().height() + 4;
}

QMarginsF CaptionLayer::layOut(double legendHeight)
{
    // About what the tick labels take; the axes' titles are centred on what they leave.
    constexpr QSizeF tickLabels(70, 6);
    const auto shown = [](const Axis& axis) {
        return axis.showsLabels ? axis.titleHtml : QString();
    };
    const auto& heading = state().style.headingHtml;
    const QString title = heading.value_or(figure().title.toHtmlEscaped());
    m_title.set(state().showsTitle ? title : QString(), font(13, !heading),
                boundingRect().width() - 24);
    m_xTitle.set(shown(figure().x), font(12), boundingRect().width() - tickLabels.width());
    const QMarginsF taken(0, titleBottom(), 0, legendHeight + m_xTitle.size().height() + 4);
    m_yTitle.set(shown(figure().y), font(12),
                 (boundingRect() - taken).height() - tickLabels.height());
    return taken + QMarginsF(m_yTitle.size().height() + 4, 0, 0, 0);
}

void CaptionLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (!figure().emptyMessage.isEmpty()) {
        painter->fillRect(boundingRect(), themed(Qt::white));
        painter->setFont(font(13));
        painter->setPen(themed(ink::quiet));
        painter->drawText(boundingRect().adjusted(40, 0, -40, 0),
                          Qt::AlignCenter | Qt::TextWordWrap, figure().emptyMessage);
        return;
    }
    const QColor colour = themed(ink::text);
    m_title.draw(*painter,
                 {state().style.headingHtml ? 5.0 : 12.0, titleBottom() - m_title.size().height()},
                 colour);
    const QPointF centre = viewport().area.center();
    const QSizeF across = m_xTitle.size();
    const double middle =
        std::min(centre.x(), boundingRect().width() - m_xTitle.textWidth() / 2 - 2);
    m_xTitle.draw(*painter, {middle - across.width() / 2, bottom() - across.height() - 4}, colour);
    painter->save();
    painter->translate(5, std::max(centre.y(), titleBottom() + 6 + m_yTitle.textWidth() / 2));
    painter->rotate(-90);
    m_yTitle.draw(*painter, {-m_yTitle.size().width() / 2, 0}, colour);
    painter->restore();
}

} // namespace termfield
