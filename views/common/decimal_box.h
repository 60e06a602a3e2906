// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QDoubleSpinBox>

namespace termfield {

/// For numbers below a thousand. It takes both a point and a comma for the decimal sign, where Qt's
/// own box drops the foreign one, so that 0.5 becomes 5.
class DecimalBox : public QDoubleSpinBox
{
public:
    QValidator::State validate(QString& text, int& position) const override
    {
        text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace termfield
