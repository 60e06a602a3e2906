// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/explore/explore_figures.h"

#include <QCoreApplication>

namespace termfield {

/// IcicleFigures draws the ontology as rows of tiles, each in the colour of its subtree's use.
class IcicleFigures
{
    Q_DECLARE_TR_FUNCTIONS(IcicleFigures)

public:
    static std::vector<ExplorePlot> plots();

    /// All the study's namespaces side by side. Its items are terms, and not nodes.
    static Figure ofStudy(const Study& study, const Inputs& inputs, const QLocale& locale);

    /// A subtree's tile, with a flag if it is a finding.
    static Tile tileOf(const Analysis& analysis, Node node, const QRectF& box);
    static void addTileKey(Figure& figure);

private:
    static Figure icicle(const PlotSource& source);
    static Figure sideBySide(std::span<const std::shared_ptr<const Analysis>> analyses,
                             bool itemsAreTerms);
};

} // namespace termfield
