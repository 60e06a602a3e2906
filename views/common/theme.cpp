// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/theme.h"

#include "model/core/strings.h"
#include "model/figures/field_scale.h"
#include "views/common/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QStyleOptionButton>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace termfield {
namespace {

/// What white and black become on dark.
constexpr int darkest = 0x20;
constexpr int lightest = 0xec;

QPalette themePalette(bool isDark)
{
    const auto either = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    const QColor text = either(0x1b2327, 0xe6e9ea);
    QPalette palette(either(0xffffff, 0x33393b), either(0xf1f5f5, 0x282d2f));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, either(0x9aa4a7, 0x788083));
    }
    palette.setColor(QPalette::Base, ThemeColors{isDark}(Qt::white));
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::AlternateBase, either(0xf7f9f9, 0x252728));
    palette.setColor(QPalette::Mid, either(0xd0d9da, 0x434b4e));
    // The accent is neither of the field scale's hues.
    palette.setColor(QPalette::Highlight, either(0x0b7a6e, 0x1d8074));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x086b61, 0x62cfc0));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    // This role is also that of secondary text, for which the usual half-tone is too faint.
    palette.setColor(QPalette::PlaceholderText, either(0x566267, 0xa3adb1));
    palette.setColor(QPalette::ToolTipBase, either(0xffffff, 0x3a4143));
    palette.setColor(QPalette::ToolTipText, text);
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (!qobject_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
    }
    // An empty palette gives way to the system's, which says whether that is dark.
    QApplication::setPalette(QPalette());
    QApplication::setPalette(themePalette(
        theme == Theme::System ? ThemeColors::of(QPalette()).isDark : theme == Theme::Dark));
    QToolTip::setPalette(QApplication::palette());
}

QColor blended(const QColor& from, const QColor& to, double share)
{
    const auto mixed = [&](int (QColor::*channel)() const) {
        return qRound(std::lerp((from.*channel)(), (to.*channel)(), share));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

QColor directionColour(double shift, const QPalette& palette)
{
    return ThemeColors::of(palette)(fieldColour(std::copysign(fieldScaleLimit, shift)));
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
