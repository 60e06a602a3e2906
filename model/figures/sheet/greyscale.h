// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/layers.h"

namespace termfield {

/// Gives each coloured line and marker of a figure a grey, and the dashes or the shape that tell it
/// from the others. Layers of one hue belong together, and get one grey.
void chooseGreys(const std::vector<Layer>& layers, std::map<QString, LayerStyle>& styles);

/// Turns every colour of the figure into a grey. `ramp` is its colour bar, if it has one.
void makeGrey(Figure& figure, const std::vector<QColor>& ramp);

} // namespace termfield
