// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/fit.h"

#include <QObject>

#include <functional>

class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace termfield {

/// A row of a grid with a label, a slider, and a box for typing the same value.
class ParameterSlider : public QObject
{
public:
    enum class Scale { Linear, Whole, Log };

    struct Spec {
        const char* name = ""; ///< The slider's object name; the box's ends in "Value".
        QString label;
        QString help;
        Interval sliderRange;
        Interval typedRange;
        Scale scale = Scale::Linear;
        bool topIsInfinite = false;
    };

    /// `edited` is called for each change by the user, also during a drag, but not by setters.
    ParameterSlider(const Spec& spec, QGridLayout* grid, const std::function<void(double)>& edited);

    void setValue(double value);
    /// Sets the range of both the slider, which must be logarithmic, and the box.
    void setRange(Interval range);
    void setLabel(const QString& label);
    void setEnabled(bool enabled);
    void setVisible(bool visible);

private:
    double valueAt(int position) const;
    int positionOf(double value) const;
    QList<QWidget*> widgets() const;

    Spec m_spec;
    QLabel* m_label;
    QSlider* m_slider;
    QDoubleSpinBox* m_box;
};

} // namespace termfield
