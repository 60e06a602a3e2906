// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/icons.h"

#include "model/core/strings.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace termfield {
namespace {

class SymbolEngine : public QIconEngine
{
public:
    SymbolEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new SymbolEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour =
            m_colour.isValid()
                ? m_colour
                : QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled
                                                                        : QPalette::Active,
                                                QPalette::ButtonText);
        const QString key =
            u"symbol %1 %2 %3"_s.arg(m_name, colour.name(), QString::number(size.width()));
        QPixmap drawn(size);
        if (size.isEmpty() || QPixmapCache::find(key, &drawn)) {
            return drawn;
        }
        QSvgRenderer symbols(u":/icons/symbols.svg"_s);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.scale(size.width() / symbols.viewBoxF().width(),
                      size.height() / symbols.viewBoxF().height());
        symbols.render(&painter, m_name, symbols.boundsOnElement(m_name));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(symbols.viewBoxF(), colour);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon symbolIcon(const char* name, const QColor& colour)
{
    return QIcon(new SymbolEngine(QString::fromLatin1(name), colour));
}

} // namespace termfield
