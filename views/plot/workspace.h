// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/commands/shell_command.h"
#include "views/common/export_source.h"
#include "views/plot/plot.h"

namespace termfield {

class TablePanel;

/// A page of the main window, as its menus see it.
class Workspace : public QWidget, public ExportSource
{
public:
    using QWidget::QWidget;

    /// The plot that Export Figure and Copy Figure act on: the one with the keyboard, or else the
    /// largest in sight. May be null.
    virtual Plot* currentPlot() const;
    /// The table that Export Table acts on: the one with the keyboard, or else the first in sight.
    virtual TablePanel* currentTable() const;
    /// The command line that reproduces what is shown; empty if it has none at all.
    virtual ShellCommand command() const { return {}; }
    QString exportRecord() const override { return {}; }
    /// The page of the manual that F1 opens, such as "docs/explore.md".
    virtual QString manualPage() const = 0;
    // Otherwise every wrapped label in it would be laid out again for each change in the window.
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return -1; }
    /// Enlarges text and lines for a projector.
    void setPresenting(bool presenting);
};

} // namespace termfield
