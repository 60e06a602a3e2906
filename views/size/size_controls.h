// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/size_document.h"
#include "views/common/control_panel.h"
#include "views/common/parameter_slider.h"

class QButtonGroup;
class QLabel;
class QPushButton;

namespace termfield {

/// The sliders and buttons of the Optimal size workspace.
class SizeControls : public ControlPanel
{
    Q_OBJECT

public:
    enum class PaperFigure { Staircase, FixedInformation, ErrorAtFixedNbar, ErrorAtFixedZ };

    explicit SizeControls(SizeDocument& document, QWidget* parent = nullptr);

    /// Offers Explore's fitted data under that name; an empty name means that there is none.
    void setDataOnOffer(const QString& name);

Q_SIGNALS:
    /// One of the paper's figures was chosen, and the document now has its settings.
    void paperFigureChosen(termfield::SizeControls::PaperFigure figure);
    void ownDataRequested();

private:
    void addSliders();
    void addSlider(const ParameterSlider::Spec& spec, double SizeSettings::* member);
    void addHoldChoice();
    void pinLambda();
    void addPaperFigures();
    void showDocument();

    SizeDocument& m_document;
    std::vector<std::pair<ParameterSlider*, double SizeSettings::*>> m_sliders;
    ParameterSlider* m_objects = nullptr;
    ParameterSlider* m_referenceDepth = nullptr;
    QButtonGroup* m_hold;
    QPushButton* m_pin;
    QPushButton* m_unpin;
    QPushButton* m_useData;
    QLabel* m_dataNote;
};

} // namespace termfield
