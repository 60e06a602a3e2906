// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/flat_style.h"

#include "model/core/strings.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QTableView>

#include <qdrawutil.h>

namespace termfield {
namespace {

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge,
                 double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option, bool isFlat)
{
    const QPalette& palette = option.palette;
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor fill =
        blended(palette.color(isFlat ? QPalette::Window : QPalette::Button),
                palette.color(QPalette::Highlight), isDown ? 0.24 : (isHovered ? 0.1 : 0));
    const QColor edge = isFlat ? fill : palette.color(QPalette::Mid);
    drawRounded(painter, option.rect, fill,
                hasKeyboardFocus(option) ? palette.color(QPalette::Highlight) : edge);
}

void drawUnderline(QPainter& painter, const QRect& box, int width, const QColor& colour)
{
    painter.fillRect(box.left(), box.bottom() - width + 1, box.width(), width, colour);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"fusion"_s) {}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_TabBarTabHSpace:
        return 16;
    case PM_SplitterWidth:
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_FocusFrameHMargin:
        return QProxyStyle::pixelMetric(metric, option, widget) +
               (qobject_cast<const QTableView*>(widget) ? cellPadding : 0);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, returned);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_PushButton || type == CT_ComboBox || type == CT_LineEdit
               ? usual.expandedTo({0, option->fontMetrics.height() + 11})
               : usual;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButtonPanel(*painter, *option, option->state.testFlag(State_AutoRaise));
    case PE_FrameTabBarBase:
        return drawUnderline(*painter, option->rect, 1, palette.color(QPalette::Mid));
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_FrameStatusBarItem:
        return;
    case PE_Frame:
    case PE_FrameTabWidget:
        // A page of text, or an empty table, has no other way to show where Tab has gone.
        return qDrawPlainRect(
            painter, option->rect,
            palette.color(hasKeyboardFocus(*option) ? QPalette::Highlight : QPalette::Mid));
    case PE_FrameLineEdit:
        return drawRounded(*painter, option->rect, Qt::transparent,
                           palette.color(option->state.testFlag(State_HasFocus)
                                             ? QPalette::Highlight
                                             : QPalette::Mid),
                           3);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: {
        // Fusion outlines these with a darker shade of the window, which on dark cannot be seen.
        QStyleOptionButton outlined;
        static_cast<QStyleOption&>(outlined) = *option;
        if (ThemeColors::of(palette).isDark) {
            outlined.palette.setColor(QPalette::Window, palette.color(QPalette::PlaceholderText));
        }
        return QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const bool isSelected = option->state.testFlag(State_Selected);
    if (element == CE_TabBarTabShape) {
        drawUnderline(*painter, option->rect,
                      isSelected || option->state.testFlag(State_MouseOver) ? 2 : 1,
                      palette.color(isSelected ? QPalette::Highlight : QPalette::Mid));
    } else if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
               tab && element == CE_TabBarTabLabel) {
        QStyleOptionTab label = *tab;
        label.palette.setColor(
            QPalette::WindowText,
            palette.color(isSelected ? QPalette::WindowText : QPalette::PlaceholderText));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.base());
        drawUnderline(*painter, option->rect, 1, palette.color(QPalette::Mid));
        painter->fillRect(option->rect.right(), option->rect.top() + 5, 1,
                          option->rect.height() - 10, palette.mid());
    } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
               header && element == CE_HeaderLabel) {
        QStyleOptionHeader padded = *header;
        if (widget && qobject_cast<const QTableView*>(widget->parent())) {
            padded.rect.adjust(cellPadding + 1, 0, -cellPadding - 1, 0);
        }
        padded.palette.setColor(QPalette::ButtonText, palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else if (element != CE_Splitter && element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QPalette& palette = option->palette;
    const QColor handle = blended(palette.color(QPalette::Mid), palette.color(QPalette::Text),
                                  option->state.testFlag(State_MouseOver) ? 0.4 : 0.15);
    painter->fillRect(option->rect, palette.alternateBase());
    drawRounded(*painter,
                subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                handle, handle, 3);
}

} // namespace termfield
