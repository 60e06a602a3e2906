// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

namespace termfield {

RichText::RichText(Qt::Alignment alignment)
{
    m_document->setDocumentMargin(0);
    QTextOption option(alignment);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WordWrap);
    m_document->setDefaultTextOption(option);
}

void RichText::set(const QString& html, const QFont& font, double room)
{
    room = std::max(room, 60.0);
    if (html == m_html && room == m_document->textWidth() && font == m_document->defaultFont()) {
        return;
    }
    m_document->setDefaultFont(font);
    m_document->setTextWidth(room);
    m_document->setHtml(m_html = html);
    const bool isCentred = m_document->defaultTextOption().alignment().testFlag(Qt::AlignHCenter);
    m_size = {isCentred ? room : m_document->idealWidth(),
              m_html.isEmpty() ? 0 : m_document->size().height()};
}

void RichText::draw(QPainter& painter, QPointF topLeft, const QColor& colour) const
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    painter.save();
    painter.translate(topLeft);
    m_document->documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace termfield
