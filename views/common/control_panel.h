// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/layouts.h"

#include <QScrollArea>

namespace termfield {

/// A column of controls under headings. It keeps the width that they need, and scrolls if the
/// window is too low for them.
class ControlPanel : public QScrollArea
{
public:
    explicit ControlPanel(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width(), 0}; }

protected:
    /// The grid of three columns that each ParameterSlider adds a row to.
    QGridLayout* grid() const { return m_grid; }
    void addHeading(const QString& text);
    /// Adds widgets side by side, across all columns.
    void addRow(const std::vector<BoxItem>& widgets);

private:
    QGridLayout* m_grid;
};

} // namespace termfield
