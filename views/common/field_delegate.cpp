// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/field_delegate.h"

#include "model/figures/field_scale.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace termfield {
namespace {

constexpr int badgeSize = 13;

/// A triangle for a finding, and a dot for any other term.
QPixmap badge(double field, bool isFinding, ThemeColors themeColors, double pixelRatio)
{
    QPixmap pixmap(QSize(badgeSize, badgeSize) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(themeColors(fieldColour(field)));
    painter.setPen(QPen(themeColors(fieldColour(field).darker(isFinding ? 250 : 130)), 0.8));
    const QPointF centre(badgeSize / 2.0, badgeSize / 2.0);
    if (isFinding) {
        painter.drawPolygon(triangleAt(centre, 9.5, fieldShape(field)));
    } else {
        painter.drawEllipse(centre, 4, 4);
    }
    return pixmap;
}

} // namespace

FieldDelegate::FieldDelegate(IsSelected isSelected, QObject* parent)
    : QStyledItemDelegate(parent), m_isSelected(std::move(isSelected))
{
}

void FieldDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const ThemeColors themeColors = ThemeColors::of(option->palette);
    if (m_isSelected && m_isSelected(index)) {
        option->state |= QStyle::State_Selected;
    }
    if (const auto emphasis = static_cast<Emphasis>(index.data(emphasisRole).toInt());
        emphasis != Emphasis::None) {
        option->backgroundBrush =
            themeColors(QColor(emphasis == Emphasis::Best ? 0xd5ece5 : 0xfff0c2));
        option->font.setBold(emphasis == Emphasis::Best);
        option->fontMetrics = QFontMetrics(option->font);
    }
    const QVariant tint = index.data(tintRole);
    const QVariant finding = index.data(findingRole);
    if (!tint.isValid() && !finding.isValid()) {

        return;
    }
    if (option->displayAlignment.testFlag(Qt::AlignRight)) {
        const QColor colour = themeColors(fieldColour(tint.toDouble()));
        option->backgroundBrush = colour;
        option->palette.setColor(QPalette::Text, inkOn(colour));
        return;
    }
    const QPixmap pixmap =
        badge((finding.isValid() ? finding : tint).toDouble(), finding.isValid(), themeColors,
              option->widget ? option->widget->devicePixelRatio() : 1);
    option->icon = pixmap;
    option->icon.addPixmap(pixmap, QIcon::Selected);
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->decorationSize = {badgeSize, badgeSize};
    // Where other rows have dots, findings stand out from them.
    option->font.setBold(finding.isValid() && tint.isValid());
    option->fontMetrics = QFontMetrics(option->font);
}

} // namespace termfield
