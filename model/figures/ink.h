// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/field_scale.h"

#include <array>

/// The colours that all figures share, as they are on white.
namespace termfield::ink {

inline constexpr QColor text(0x20, 0x24, 0x28);
inline constexpr QColor quiet(0x6b, 0x71, 0x78);
inline constexpr QColor grid(0xec, 0xee, 0xf0);
inline constexpr QColor faded(0xdd, 0xe0, 0xe3);
/// For points that carry no field, so neither of the field scale's hues.
inline constexpr QColor points(0x55, 0x60, 0x6b);
inline constexpr QColor model(0x00, 0x7a, 0x5e);
inline constexpr QColor band(0x00, 0x7a, 0x5e, 26);
inline constexpr QColor solidBand(0xcf, 0xe7, 0xe0);
inline constexpr QColor comparison(0xa8, 0x3f, 0x86);
/// For thesauri and corpora. From Paul Tol's muted scheme, which suits colour-blind readers.
inline QColor category(std::size_t index)
{
    constexpr std::array<QRgb, 8> colours{0x332288, 0x44aa99, 0xcc6677, 0x999933,
                                          0x88ccee, 0x882255, 0x117733, 0xaa4499};
    return {colours[index % colours.size()]};
}
/// The shape that goes with category().
inline Shape categoryShape(std::size_t index)
{
    constexpr std::array shapes{Shape::Circle, Shape::Square, Shape::TriangleUp, Shape::Diamond,
                                Shape::TriangleDown};
    return shapes[index % shapes.size()];
}

} // namespace termfield::ink
