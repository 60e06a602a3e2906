// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/navigation_rail.h"

#include "views/common/icons.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QTabBar>

namespace termfield {
namespace {

constexpr QColor railInk(0xdc, 0xea, 0xe8);

QColor railColour(const QPalette& palette)
{
    return {ThemeColors::of(palette).isDark ? QRgb{0x15201f} : QRgb{0x143c3a}};
}

class RailBar : public QTabBar
{
protected:
    QSize tabSizeHint(int /*index*/) const override
    {
        int width = 52;
        for (int tab = 0; tab < count(); ++tab) {
            for (const QString& word : tabText(tab).split(u' ')) {
                width = std::max(width, fontMetrics().horizontalAdvance(word));
            }
        }
        return {width + 14, 42 + 2 * fontMetrics().lineSpacing()};
    }

    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int tab = 0; tab < count(); ++tab) {
            const QRect box = tabRect(tab);
            const QRect badge(box.center().x() - 21, box.top() + 8, 44, 30);
            if (tab == currentIndex()) {
                painter.setPen(hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)
                                   ? QPen(railInk)
                                   : QPen(Qt::NoPen));
                painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
                painter.drawRoundedRect(badge, 9, 9);
            }
            tabIcon(tab).paint(&painter, badge.adjusted(12, 5, -12, -5));
            painter.setPen(railInk);
            painter.drawText(box.adjusted(2, 40, -2, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                             tabText(tab));
        }
    }
};

} // namespace

NavigationRail::NavigationRail()
{
    setTabBar(new RailBar);
    setTabPosition(West);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(false);
}

void NavigationRail::addPage(QWidget* page, const char* icon, const QString& title)
{
    addTab(page, symbolIcon(icon, railInk), title);
}

void NavigationRail::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(tabBar()->x(), 0, tabBar()->width(), height(), railColour(palette()));
}

} // namespace termfield
