// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/theme.h"

#include <QTextDocument>

class QPainter;

namespace termfield {

/// A short piece of HTML in a figure, which wraps where Qt Charts would cut it short.
class RichText
{
public:
    explicit RichText(int pixelSize, Qt::Alignment alignment = Qt::AlignLeft);

    /// Sets the text and the available width, and lays it out again only if either has changed.
    void set(const QString& html, double room);
    /// The width is what the text needs, unless it is centred; then it is the room.
    QSizeF size() const { return m_size; }
    void draw(QPainter& painter, QPointF topLeft, ThemeColors themeColors) const;

private:
    std::unique_ptr<QTextDocument> m_document = std::make_unique<QTextDocument>();
    QString m_html;
    QSizeF m_size{0, 0};
};

} // namespace termfield
