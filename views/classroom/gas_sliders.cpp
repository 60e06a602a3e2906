// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/gas_sliders.h"

#include "model/core/strings.h"

#include <QGridLayout>

namespace termfield {

GasSliders::GasSliders(ClassroomDocument& document, QGridLayout* grid)
    : QObject(grid), m_document(document), m_grid(grid)
{
    connect(&document, &ClassroomDocument::setupChanged, this, &GasSliders::showDocument);
}

ParameterSlider::Spec GasSliders::sliderOf(Control control, bool isFree)
{
    using Scale = ParameterSlider::Scale;
    const ControlSpec& spec = specOf(control);
    const auto slider = [&spec](const QString& label, const QString& help, Interval range,
                                Scale scale = Scale::Linear) {
        return ParameterSlider::Spec{spec.key,          label, help, range, spec.limits, scale,
                                     spec.topIsInfinite};
    };
    switch (control) {
    case Control::Branching:
        return slider(tr("Children b"),
                      tr("The children of each term; in a Galton-Watson tree, their mean."),
                      {1.2, 5});
    case Control::Depth:
        return slider(tr("Depth L"),
                      tr("The depth of the tree. It stops where the tree would pass 10,000 terms."),
                      spec.limits, Scale::Whole);
    case Control::Objects:
        return slider(tr("Objects |O|"), tr("The number of objects."), spec.limits, Scale::Log);
    case Control::Lambda:
        return slider(tr("Specificity λ"),
                      tr("Above 0 annotators favour specific terms, below 0 general ones."),
                      {-2, 2});
    case Control::Temperature:
        return slider(tr("Temperature T"),
                      tr("The temperature. The higher it is, the less the fields matter."),
                      spec.limits, Scale::Log);
    case Control::Mu:
        return slider(tr("Reward μ"), tr("The chemical potential: the reward for any annotation."),
                      {-8, 8});
    case Control::LogZ:
        return slider(
            tr("Fugacity log z"),
            tr("The fugacity z is how readily any applicable term is used. Move it, and it is "
               "held while λ moves."),
            {-8, 8});
    case Control::Nbar:
        return slider(
            tr("Terms each n̄"),
            tr("The mean number of terms on an object, from λ and z. Move it, and it is held "
               "while λ moves."),
            {0.05, 8});
    case Control::Sigma:
        return slider(tr("Spread σ"),
                      tr("Gives every term a random βΔv with this standard deviation."), {0, 4});
    case Control::Term:
        return slider(tr("Term"),
                      tr("The chosen term, by its column. A click in the tree chooses it too."),
                      spec.limits, Scale::Whole);
    case Control::Field:
        return slider(tr("Field %1").arg(isFree ? u"v"_s : u"βΔv"_s),
                      tr("The chosen term's field. A higher one makes it under-used."), {-6, 6});
    case Control::H:
        return slider(
            tr("Barrier %1").arg(isFree ? u"h"_s : u"βh"_s),
            tr("Mis-annotation: the field of a cell whose term does not apply. At ∞ such cells "
               "stay empty."),
            spec.limits);
    case Control::Coupling:
        return slider(
            tr("Coupling %1").arg(isFree ? u"J"_s : u"βJ"_s),
            tr("The coupling between a term and its parent on one object. Above 0 they attract, "
               "below 0 they exclude each other."),
            {-4, 4});
    default:
        return slider(tr("Speed"), tr("Sweeps in a second. A sweep draws every cell anew."),
                      spec.limits, Scale::Log);
    }
}

void GasSliders::add(std::initializer_list<Control> controls)
{
    for (const Control control : controls) {
        m_sliders[control] =
            new ParameterSlider(sliderOf(control, false), m_grid,
                                [this, control](double value) { m_document.set(control, value); });
    }
    showDocument();
}

void GasSliders::showOnly(const std::vector<Control>& controls)
{
    m_shown = controls;
    showDocument();
}

void GasSliders::showDocument()
{
    const bool isFree = m_document.value(Control::FreeField) != 0;
    const int graph = qRound(m_document.value(Control::Graph));
    for (const auto& [control, slider] : m_sliders) {
        slider->setValue(m_document.value(control));
        slider->setLabel(sliderOf(control, isFree).label);
        if (control == Control::Branching || control == Control::Depth) {
            slider->setEnabled(graph != 0 && graph != openOntologyGraph);
        } else if (control == Control::Lambda || control == Control::LogZ ||
                   control == Control::Nbar) {
            slider->setEnabled(!isFree);
        }
        slider->setVisible(m_shown ? std::ranges::count(*m_shown, control) > 0
                                   : control != Control::Mu || isFree);
    }
}

} // namespace termfield
