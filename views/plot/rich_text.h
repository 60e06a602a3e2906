// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTextDocument>

class QPainter;

namespace termfield {

/// A short piece of HTML in a figure, which wraps where Qt Charts would cut it short.
class RichText
{
public:
    explicit RichText(Qt::Alignment alignment = Qt::AlignLeft);

    /// Sets the text, its font and the available width, and lays it out again only if one has
    /// changed.
    void set(const QString& html, const QFont& font, double room = 1000);
    /// The width is what the text needs, unless it is centred; then it is the room.
    QSizeF size() const { return m_size; }
    /// The width of its longest line.
    double textWidth() const { return m_document->idealWidth(); }
    void draw(QPainter& painter, QPointF topLeft, const QColor& colour) const;

private:
    std::unique_ptr<QTextDocument> m_document = std::make_unique<QTextDocument>();
    QString m_html;
    QSizeF m_size{0, 0};
};

} // namespace termfield
