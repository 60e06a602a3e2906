// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "views/common/control_panel.h"

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;

namespace termfield {

/// All of the Classroom's controls. They always show the document's values.
class GasControls : public ControlPanel
{
    Q_OBJECT

public:
    explicit GasControls(ClassroomDocument& document, QWidget* parent = nullptr);

private:
    QCheckBox* makeCheckBox(Control control, const QString& text, const QString& help);
    void showDocument();

    ClassroomDocument& m_document;
    std::map<Control, QCheckBox*> m_checkBoxes;
    QComboBox* m_graph;
    QLabel* m_tie;
    QLabel* m_termName;
};

} // namespace termfield
