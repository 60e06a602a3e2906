// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/figures/sheet_form.h"

class QListWidget;

namespace termfield {

/// The form that chooses which terms of a panel are labelled.
class LabelForm : public SheetForm
{
    Q_OBJECT

public:
    explicit LabelForm(FiguresDocument& document);

private:
    void showLabels();
    void offerNames();
    void addTypedLabel();

    QLineEdit* m_search;
    QListWidget* m_list;
    FigurePointer m_offered; ///< The figure whose names the search box completes.
    QHash<QString, QString> m_idOfName;
};

} // namespace termfield
