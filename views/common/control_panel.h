// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QScrollArea>

class QGridLayout;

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
    /// Three columns, as ParameterSlider fills them.
    QGridLayout* grid() const { return m_grid; }
    void addHeading(const QString& text);
    /// Side by side, across all columns.
    void addRow(const QList<QWidget*>& widgets);

private:
    QGridLayout* m_grid;
};

} // namespace termfield
