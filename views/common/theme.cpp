// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/theme.h"

#include "model/core/strings.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOptionButton>
#include <QTableView>
#include <QToolTip>

#include <qdrawutil.h>

#include <algorithm>

namespace termfield {
namespace {

/// What white and black become on dark.
constexpr int darkest = 0x20;
constexpr int lightest = 0xec;

/// Any of Qt's styles, with room between the cells of tables.
class RoomyStyle : public QProxyStyle
{
public:
    using QProxyStyle::QProxyStyle;

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        const bool isCellMargin =
            metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget);
        return QProxyStyle::pixelMetric(metric, option, widget) + (isCellMargin ? cellPadding : 0);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        if (element != CE_HeaderLabel || !header || !widget ||
            !qobject_cast<const QTableView*>(widget->parent())) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        QStyleOptionHeader padded = *header;
        padded.rect.adjust(cellPadding + 1, 0, -cellPadding - 1, 0);
        QProxyStyle::drawControl(element, &padded, painter, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        // Fusion outlines a check box with a darker shade of the window, which on dark cannot be
        // seen.
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) &&
            ThemeColors::of(option->palette).isDark) {
            QStyleOptionButton outlined;
            static_cast<QStyleOption&>(outlined) = *option;
            outlined.palette.setColor(QPalette::Window,
                                      option->palette.color(QPalette::PlaceholderText));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // A page of text, or an empty table, has no other way to show where Tab has gone.
        if (element == PE_Frame &&
            option->state.testFlags(State_HasFocus | State_KeyboardFocusChange)) {
            qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::Highlight));
        }
    }
};

QPalette themePalette(bool isDark)
{
    const auto either = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    const QColor text = either(0x000000, 0xe8e8e8);
    QPalette palette(either(0xefefef, 0x3a3a3a), either(0xefefef, 0x2e2e2e));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, either(0xa0a0a0, 0x808080));
    }
    palette.setColor(QPalette::Base, ThemeColors{isDark}(Qt::white));
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::AlternateBase, either(0xf7f7f7, 0x282828));
    palette.setColor(QPalette::Highlight, either(0x2a7ab0, 0x2f6fa8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x0b57d0, 0x8ab4f8));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    palette.setColor(QPalette::ToolTipBase, either(0xffffdc, 0x44443a));
    palette.setColor(QPalette::ToolTipText, text);
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    // Of Qt's styles, only Fusion follows a palette throughout.
    const QString style = theme == Theme::System ? systemStyle : u"fusion"_s;
    if (style != QApplication::style()->property("basedOn")) {
        auto* roomy = new RoomyStyle(style);
        roomy->setProperty("basedOn", style);
        QApplication::setStyle(roomy);
    }
    // Whatever an empty palette leaves open comes from the system.
    QApplication::setPalette(QPalette());
    QPalette palette = theme == Theme::System ? QPalette() : themePalette(theme == Theme::Dark);
    // This role is also that of secondary text, for which the usual half-tone is too faint.
    palette.setColor(QPalette::PlaceholderText, ThemeColors::of(palette)(QColor(0x5c6168)));
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

ThemeColors ThemeColors::of(const QPalette& palette)
{
    return {palette.color(QPalette::Base).lightness() < 128};
}

QColor ThemeColors::operator()(const QColor& onWhite) const
{
    if (!isDark) {
        return onWhite;
    }
    const QRgb rgb = onWhite.rgba();
    const auto [low, high] = std::minmax({qRed(rgb), qGreen(rgb), qBlue(rgb)});
    const auto turned = [shift = 255 - low - high](int channel) {
        return darkest + (channel + shift) * (lightest - darkest) / 255;
    };
    return {turned(qRed(rgb)), turned(qGreen(rgb)), turned(qBlue(rgb)), qAlpha(rgb)};
}

} // namespace termfield
