// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/field_scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace termfield {

QColor fieldColour(double field)
{
    constexpr std::array<QRgb, 7> stops{0xa33c00, 0xe27d23, 0xf5c693, 0xebebeb,
                                        0xa5c9e6, 0x4590ca, 0x0c4f91};
    const double place =
        (std::clamp(field / fieldScaleLimit, -1.0, 1.0) + 1) / 2 * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - below));
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) > 125 ? Qt::black : Qt::white;
}

Shape fieldShape(double field)
{
    return field > 0 ? Shape::TriangleDown : Shape::TriangleUp;
}

QPolygonF triangleAt(QPointF centre, double size, Shape shape)
{
    const double towardsTip = shape == Shape::TriangleUp ? -size : size;
    return QPolygonF({centre + QPointF(0, 0.66 * towardsTip),
                      centre + QPointF(-0.62 * size, -0.42 * towardsTip),
                      centre + QPointF(0.62 * size, -0.42 * towardsTip)});
}

} // namespace termfield
