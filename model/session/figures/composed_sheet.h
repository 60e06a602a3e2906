// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/layers.h"
#include "model/results/table.h"
#include "model/session/figures/plot_data.h"

namespace termfield {

/// A ComposedPanel is a panel's plot with the author's changes made, and its place in the grid.
struct ComposedPanel {
    DrawnPlot plot; ///< As it was before the changes.
    FigurePointer figure = {};
    Highlight highlight = {};
    QString id = {}; ///< "a", or "a-inset" for its inset.
    QString headingHtml = {};
    std::vector<Layer> layers = {};
    std::size_t host = 0; ///< The panel of which it is an inset, or else itself.
    int row = 0;
    int column = 0;
    int span = 1;
};

/// A ComposedSheet is all that is needed to draw a sheet, but for the measuring of its text.
struct ComposedSheet {
    Q_DECLARE_TR_FUNCTIONS(ComposedSheet)

public:
    /// `plots` has an entry for each panel.
    ComposedSheet(Sheet described, const std::vector<DrawnPlot>& plots);

    /// Why a panel cannot be drawn, which forbids an export. Empty if all can.
    QString obstacle() const;
    /// The warnings about the data, and what the author's changes have left out.
    QStringList warnings() const;
    /// A draft of the caption, in plain text.
    QString caption() const;
    /// How the panels were made, for exported files.
    QString provenance() const;
    Table dataOf(std::size_t panel) const;

    Sheet sheet;
    std::vector<ComposedPanel> panels;
    int columns = 1;
    int rows = 0;
    std::vector<KeyEntry> sharedKey; ///< The entries on which all legends below panels agree.
    QStringList problems;            ///< Changes that could not be made.

private:
    void arrange();
    Figure styled(std::size_t index);
    void styleAxis(Figure& figure, Qt::Orientation direction, std::size_t index);
    QString authorsHtml(const QString& text, std::size_t index);
    void addProblem(std::size_t index, const QString& sentence);
    void shareAxis(std::vector<Figure>& figures, Qt::Orientation direction);
    void shareKey(std::vector<Figure>& figures);
};

} // namespace termfield
