// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"

namespace termfield {

/// A Layer is the parts of a figure that look alike, and that an author restyles together.
struct Layer {
    /// Made from its series, or else from the look that the plot gives it. Its name and its place
    /// in the figure would not do, since they change with the language and the data.
    QString key;
    QString nameHtml;
    std::optional<QColor> colour = {};       ///< Nothing if its colours stand for values.
    std::optional<Qt::PenStyle> dashes = {}; ///< If it has lines.
    std::optional<Shape> marker = {};        ///< If it has points.
    bool isInLegend = false;
};

std::vector<Layer> layersOf(const Figure& figure);

/// Applies the styles, whose names must be HTML by now. In greyscale, layers that differ only by
/// colour get different dashes or markers, unless the styles choose them.
void restyleLayers(Figure& figure, std::map<QString, LayerStyle> styles, bool isGreyscale);

/// Gives every style of line and mark an entry in the key, under the name of its layer or else the
/// figure's title, so that a table of the figure can name each row.
void nameAllSeries(Figure& figure);

/// Makes the points of a figure, and its lines, series of the set with that name.
void assignToSet(Figure& figure, const QString& name);

/// Several figures of one plot on common axes, each in a colour and marker of its own.
Figure overlaid(const std::vector<Figure>& figures, const QStringList& names);

} // namespace termfield
