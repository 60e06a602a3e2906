// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/sheet_format.h"

#include "model/core/strings.h"

namespace termfield {
namespace {

struct SheetFormat {
    Q_DECLARE_TR_FUNCTIONS(SheetFormat)
};

constexpr Interval anyValue{-1e300, 1e300};

Interval limitsOf(Range range)
{
    return {range.low, range.high};
}

void describeAxis(ProjectFields& fields, AxisStyle& axis)
{
    fields.field("title", axis.title);
    fields.number("from", axis.low, anyValue);
    fields.number("to", axis.high, anyValue);
    fields.choice("scale", axis.isLog, {u"linear"_s, u"log"_s});
}

void describeLayer(ProjectFields& fields, QString& key, LayerStyle& layer)
{
    fields.field("layer", key);
    fields.field("hidden", layer.isHidden);
    fields.field("name", layer.name);
    QString colour = layer.colour ? layer.colour->name() : QString();
    fields.field("colour", colour);
    layer.colour = colour.isEmpty() ? std::nullopt : std::optional(QColor::fromString(colour));
    if (layer.colour && !layer.colour->isValid()) {
        fields.fail("colour", SheetFormat::tr("a colour such as #007a5e"));
    }
    fields.choice("dash", layer.dashes, u"none solid dash dot dash-dot dash-dot-dot"_s.split(u' '));
    fields.choice("marker", layer.marker, u"circle up down square diamond"_s.split(u' '));
}

void describeLabel(ProjectFields& fields, QString& id, LabelStyle& label)
{
    fields.field("id", id);
    fields.field("shown", label.isShown);
    fields.optionalObject("offset", label.offset, [](ProjectFields& inner, QPointF& offset) {
        inner.number("x", offset.rx(), {-1e5, 1e5});
        inner.number("y", offset.ry(), {-1e5, 1e5});
    });
}

void describeInset(ProjectFields& fields, QRectF& box)
{
    QPointF corner = box.topLeft();
    QSizeF size = fields.isReading() ? QSizeF(0.4, 0.4) : box.size();
    fields.number("left", corner.rx(), {0, 0.9});
    fields.number("top", corner.ry(), {0, 0.9});
    fields.number("width", size.rwidth(), {0.1, 1});
    fields.number("height", size.rheight(), {0.1, 1});
    box = {corner, size};
}

void describePanel(ProjectFields& fields, SheetPanel& panel)
{
    fields.field("plot", panel.recipe.plot);
    fields.field("settings", panel.recipe.settings);
    fields.field("title", panel.title);
    fields.object("x", panel.x, describeAxis);
    fields.object("y", panel.y, describeAxis);
    fields.choice("legend", panel.legend,
                  u"below top-left top-right bottom-left bottom-right none"_s.split(u' '));
    fields.field("fills_row", panel.fillsRow);
    fields.optionalObject("inset", panel.inset, describeInset);
    fields.field("selection", panel.showsSelection);
    fields.field("usual_labels", panel.showsUsualLabels);
    fields.entries("layers", panel.layers, describeLayer);
    fields.entries("labels", panel.labels, describeLabel);
}

} // namespace

void describeSheetStyle(ProjectFields& fields, SheetStyle& style)
{
    fields.field("font", style.font);
    fields.number("text_size", style.textPoints, limitsOf(SheetStyle::textLimits));
    fields.field("grid", style.hasGrid);
    fields.field("minor_ticks", style.hasMinorTicks);
    fields.field("greyscale", style.isGreyscale);
}

void describeSheet(ProjectFields& fields, Sheet& sheet)
{
    fields.field("name", sheet.name);
    fields.number("width", sheet.width, limitsOf(millimetreLimits));
    fields.number("height", sheet.height, limitsOf(millimetreLimits));
    fields.number("columns", sheet.columns, {1, Sheet::maxColumns});
    fields.number("dpi", sheet.dpi, limitsOf(dpiLimits));
    fields.field("letters", sheet.hasLetters);
    fields.field("share_x", sheet.sharesX);
    fields.field("share_y", sheet.sharesY);
    fields.object("style", sheet.style, describeSheetStyle);
    fields.objects("panels", sheet.panels, describePanel);
    if (sheet.panels.size() > Sheet::maxPanels) {
        fields.fail("panels", SheetFormat::tr("a list of at most %1").arg(Sheet::maxPanels));
    }
}

} // namespace termfield
