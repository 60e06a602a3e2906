// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "views/common/export_source.h"

#include <QDialog>

namespace termfield {

/// A figure's data as a table, which is also the keyboard's way to its points.
class DataDialog : public QDialog, public ExportSource
{
    Q_OBJECT

public:
    DataDialog(FigurePointer figure, QWidget* parent);

    QString exportRecord() const override { return m_figure->provenance; }

Q_SIGNALS:
    void itemActivated(termfield::Item item);

private:
    FigurePointer m_figure;
};

} // namespace termfield
