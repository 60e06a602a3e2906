// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/figures/sheet_form.h"

class QListWidget;

namespace termfield {

/// The form that lists the layers of a panel, and restyles the chosen one.
class LayerForm : public SheetForm
{
    Q_OBJECT

public:
    explicit LayerForm(FiguresDocument& document);

private:
    void showLayers();
    void askForColour();
    /// The key of the chosen layer.
    QString key() const;

    QListWidget* m_list;
};

} // namespace termfield
