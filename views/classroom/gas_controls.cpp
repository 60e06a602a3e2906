// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/gas_controls.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/common/widgets.h"

#include <QCheckBox>

namespace termfield {

using Scale = ParameterSlider::Scale;

GasControls::GasControls(ClassroomDocument& document, QWidget* parent)
    : ControlPanel(parent), m_document(document), m_graph(comboBox("graph", {}, tr("Graph"))),
      m_tie(named(quietLabel(), "tie")), m_termName(wrappedLabel())
{
    addLatticeControls();
    addGasControls();
    addDepartureControls();
    addHeading(tr("Time"));
    addSlider(Control::Speed, tr("Speed"), tr("Sweeps in a second. A sweep draws every cell anew."),
              specOf(Control::Speed).limits, Scale::Log);
    connect(&document, &ClassroomDocument::setupChanged, this, &GasControls::showDocument);
    showDocument();
}

void GasControls::addSlider(Control control, const QString& label, const QString& help,
                            Interval range, Scale scale)
{
    const ControlSpec& spec = specOf(control);
    m_sliders[control] = new ParameterSlider(
        {spec.key, label, help, range, spec.limits, scale, spec.topIsInfinite}, grid(),
        [this, control](double value) { m_document.set(control, value); });
}

QCheckBox* GasControls::makeCheckBox(Control control, const QString& text, const QString& help)
{
    QCheckBox* box = withHelp(named(new QCheckBox(text), specOf(control).key), help);
    connect(box, &QCheckBox::clicked, this,
            [this, control](bool isOn) { m_document.set(control, isOn ? 1 : 0); });
    return m_checkBoxes[control] = box;
}

void GasControls::addLatticeControls()
{
    addHeading(tr("Ontology and objects"));
    // In the order of TreeRecipe::Kind.
    m_graph->addItems({tr("The tree of Fig. 2"), tr("Regular tree"), tr("Galton-Watson tree"),
                       tr("The ontology open in Explore")});
    connect(m_graph, &QComboBox::activated, this, [this](int graph) {
        // Fig. 2 has 21 objects, which are far too few to show anything on a large graph.
        const double objects =
            graph == 0 ? 21 : std::max(m_document.value(Control::Objects), 1000.0);
        m_document.apply(
            {{Control::Graph, static_cast<double>(graph)}, {Control::Objects, objects}});
    });
    addRow({m_graph});
    addSlider(Control::Branching, tr("Children b"),
              tr("The children of each term; in a Galton-Watson tree, their mean."), {1.2, 5});
    addSlider(Control::Depth, tr("Depth L"),
              tr("The depth of the tree. It stops where the tree would pass 10,000 terms."),
              specOf(Control::Depth).limits, Scale::Whole);
    addSlider(Control::Objects, tr("Objects |O|"), tr("The number of objects."),
              specOf(Control::Objects).limits, Scale::Log);
}

void GasControls::addGasControls()
{
    addHeading(tr("Annotators"));
    addSlider(Control::Lambda, tr("Specificity λ"),
              tr("Above 0 annotators favour specific terms, below 0 general ones."), {-2, 2});
    addSlider(Control::Temperature, tr("Temperature T"),
              tr("The temperature. The higher it is, the less the fields matter."),
              specOf(Control::Temperature).limits, Scale::Log);
    addSlider(Control::Mu, tr("Reward μ"),
              tr("The chemical potential: the reward for any annotation."), {-8, 8});
    addSlider(Control::LogZ, tr("Fugacity log z"),
              tr("The fugacity z is how readily any applicable term is used. Move it, and it is "
                 "held while λ moves."),
              {-8, 8});
    addSlider(Control::Nbar, tr("Terms each n̄"),
              tr("The mean number of terms on an object, from λ and z. Move it, and it is held "
                 "while λ moves."),
              {0.05, 8});
    addRow({m_tie});
    addRow({makeCheckBox(Control::FreeField, tr("Free field"),
                         tr("Cut the tie between λ and the temperature, and set T, μ and each "
                            "term's field v directly."))});
}

void GasControls::addDepartureControls()
{
    addHeading(tr("One term's own field"));
    addRow({m_termName});
    addSlider(Control::Field, {}, tr("The chosen term's field. A higher one makes it under-used."),
              {-6, 6});
    QPushButton* clear =
        pushButton("clearFields", tr("Clear All"), tr("Remove every term's own field."),
                   &m_document, &ClassroomDocument::clearPlantedFields);
    addRow({makeCheckBox(Control::WholeSubtree, tr("With its subtree"),
                         tr("The slider then acts on all terms under it too.")),
            clear});

    addHeading(tr("Beyond the ideal gas"));
    addSlider(Control::H, {},
              tr("Mis-annotation: the field of a cell whose term does not apply. At ∞ such cells "
                 "stay empty."),
              specOf(Control::H).limits);
    addSlider(Control::Coupling, {},
              tr("The coupling between a term and its parent on one object. Above 0 they attract, "
                 "below 0 they exclude each other."),
              {-4, 4});
}

void GasControls::showDocument()
{
    for (const auto& [control, slider] : m_sliders) {
        slider->setValue(m_document.value(control));
    }
    for (const auto& [control, box] : m_checkBoxes) {
        box->setChecked(m_document.value(control) != 0);
    }
    const int graph = qRound(m_document.value(Control::Graph));
    const bool isGrown = graph != 0 && graph != openOntologyGraph;
    m_graph->setCurrentIndex(graph);
    setItemEnabled(m_graph, openOntologyGraph, m_document.hasOntologyOnOffer());
    m_sliders[Control::Branching]->setEnabled(isGrown);
    m_sliders[Control::Depth]->setEnabled(isGrown);

    const SimulationLattice& lattice = m_document.experiment().lattice();
    m_termName->setText(
        tr("Chosen in the tree: %1").arg(excerpt(lattice.term(m_document.chosenTerm()).label())));
    showMode();
}

void GasControls::showMode()
{
    const bool isFree = m_document.value(Control::FreeField) != 0;
    for (const Control derived : {Control::Lambda, Control::LogZ, Control::Nbar}) {
        m_sliders[derived]->setEnabled(!isFree);
    }
    m_sliders[Control::Mu]->setVisible(isFree);
    m_sliders[Control::Field]->setLabel(tr("Field %1").arg(isFree ? u"v"_s : u"βΔv"_s));
    m_sliders[Control::H]->setLabel(tr("Barrier %1").arg(isFree ? u"h"_s : u"βh"_s));
    m_sliders[Control::Coupling]->setLabel(tr("Coupling %1").arg(isFree ? u"J"_s : u"βJ"_s));

    const QString beta = fixedText(1 / m_document.value(Control::Temperature));
    const QString held = m_document.setup().heldNbar ? tr("n̄ is held.") : tr("z is held.");
    m_tie->setText(isFree ? tr("β = 1/T = %1; λ and z follow.").arg(beta)
                          : tr("Tied: β = 1/T = |λ| = %1. %2").arg(beta, held));
}

} // namespace termfield
