// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/formula.h"

#include <QWidget>

namespace termfield {

/// The formula in black on white, in a font of that size or as large as fits.
QImage formulaImage(const std::vector<Formula>& lines, double pixelSize, int mostWidth);

/// A widget that typesets an equation, centred, and smaller if it would not fit. Debian has no
/// library that does this for Qt without a TeX installation.
class FormulaView : public QWidget
{
    Q_OBJECT
public:
    explicit FormulaView(QWidget* parent = nullptr);

    void setFormula(std::vector<Formula> lines);
    /// The size of the formula when it is not scaled down.
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Formula> m_lines;
};

} // namespace termfield
