// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/plot.h"

namespace termfield {

/// A page of the main window, as its menus see it.
class Workspace : public QWidget
{
public:
    using QWidget::QWidget;

    /// The plot that Export Figure and Copy Figure act on; may be null.
    virtual Plot* currentPlot() const = 0;
};

} // namespace termfield
