// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"

namespace termfield {

/// A Layer is the parts of a figure that look alike, and that an author restyles together.
struct Layer {
    enum class Kind { Line, Points, Area, Text };

    /// Made from the look that the plot gives it. Its name and its place in the figure would not
    /// do, since they change with the language and the data.
    QString key;
    QString nameHtml;
    Kind kind;
    std::optional<QColor> colour = {}; ///< Nothing if its colours stand for values.
    bool isInLegend = false;
};

std::vector<Layer> layersOf(const Figure& figure);

/// Applies the styles, whose names must be HTML by now. In greyscale, layers that differ only by
/// colour get different dashes or markers, unless the styles choose them.
void restyleLayers(Figure& figure, std::map<QString, LayerStyle> styles, bool isGreyscale);

/// Several figures of one plot on common axes, each in a colour and marker of its own.
Figure overlaid(const std::vector<Figure>& figures, const QStringList& names);

} // namespace termfield
