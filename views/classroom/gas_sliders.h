// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "views/common/parameter_slider.h"

namespace termfield {

/// Sliders of the Classroom, as rows of a grid. They always show the document's values.
class GasSliders : public QObject
{
    Q_OBJECT

public:
    GasSliders(ClassroomDocument& document, QGridLayout* grid);

    /// The spec of a control that has a slider. Some labels depend on whether the field is free.
    static ParameterSlider::Spec sliderOf(Control control, bool isFree);
    void add(std::initializer_list<Control> controls);
    void showOnly(const std::vector<Control>& controls);

private:
    void showDocument();

    ClassroomDocument& m_document;
    QGridLayout* m_grid;
    std::map<Control, ParameterSlider*> m_sliders;
    std::optional<std::vector<Control>> m_shown;
};

} // namespace termfield
