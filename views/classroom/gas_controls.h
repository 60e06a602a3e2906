// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "views/common/control_panel.h"
#include "views/common/parameter_slider.h"

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;

namespace termfield {

/// The Classroom's sliders. They always show the document's values.
class GasControls : public ControlPanel
{
    Q_OBJECT

public:
    explicit GasControls(ClassroomDocument& document, QWidget* parent = nullptr);

private:
    void addSlider(Control control, const QString& label, const QString& help, Interval range,
                   ParameterSlider::Scale scale = ParameterSlider::Scale::Linear);
    QCheckBox* makeCheckBox(Control control, const QString& text, const QString& help);
    void addLatticeControls();
    void addGasControls();
    void addDepartureControls();
    void showDocument();
    void showMode();

    ClassroomDocument& m_document;
    std::map<Control, ParameterSlider*> m_sliders;
    std::map<Control, QCheckBox*> m_checkBoxes;
    QComboBox* m_graph;
    QLabel* m_tie;
    QLabel* m_termName;
};

} // namespace termfield
