// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/figures/sheet_form.h"

class QMenu;

namespace termfield {

/// The form for a whole sheet: its name, size, grid of panels and style.
class PageForm : public SheetForm
{
    Q_OBJECT

public:
    explicit PageForm(FiguresDocument& document);

private:
    void addSize();
    void addStyle();
    void fillStyleMenu(QMenu* menu);
    void saveStyle();
};

} // namespace termfield
