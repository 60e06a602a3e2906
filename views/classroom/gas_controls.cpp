// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/gas_controls.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/classroom/gas_sliders.h"
#include "views/common/widgets.h"

#include <QCheckBox>

namespace termfield {

GasControls::GasControls(ClassroomDocument& document, QWidget* parent)
    : ControlPanel(parent), m_document(document), m_graph(comboBox("graph", {}, tr("Graph"))),
      m_tie(named(quietLabel(), "tie")), m_termName(wrappedLabel())
{
    auto* sliders = new GasSliders(document, grid());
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
    sliders->add({Control::Branching, Control::Depth, Control::Objects});

    addHeading(tr("Annotators"));
    sliders->add(
        {Control::Lambda, Control::Temperature, Control::Mu, Control::LogZ, Control::Nbar});
    addRow({m_tie});
    addRow({makeCheckBox(Control::FreeField, tr("Free field"),
                         tr("Cut the tie between λ and the temperature, and set T, μ and each "
                            "term's field v directly."))});

    addHeading(tr("One term's own field"));
    addRow({m_termName});
    sliders->add({Control::Term, Control::Field});
    addRow({makeCheckBox(Control::WholeSubtree, tr("With its subtree"),
                         tr("The slider then acts on all terms under it too.")),
            pushButton("clearFields", tr("Clear All"), tr("Remove every term's own field."),
                       &m_document, &ClassroomDocument::clearPlantedFields)});

    addHeading(tr("Beyond the ideal gas"));
    sliders->add({Control::Sigma, Control::H, Control::Coupling});
    addHeading(tr("Time"));
    sliders->add({Control::Speed});
    connect(&document, &ClassroomDocument::setupChanged, this, &GasControls::showDocument);
    showDocument();
}

QCheckBox* GasControls::makeCheckBox(Control control, const QString& text, const QString& help)
{
    QCheckBox* box = withHelp(named(new QCheckBox(text), specOf(control).key), help);
    connect(box, &QCheckBox::clicked, this,
            [this, control](bool isOn) { m_document.set(control, isOn ? 1 : 0); });
    return m_checkBoxes[control] = box;
}

void GasControls::showDocument()
{
    for (const auto& [control, box] : m_checkBoxes) {
        box->setChecked(m_document.value(control) != 0);
    }
    m_graph->setCurrentIndex(qRound(m_document.value(Control::Graph)));
    setItemEnabled(m_graph, openOntologyGraph, m_document.hasOntologyOnOffer());

    const SimulationLattice& lattice = m_document.experiment().lattice();
    m_termName->setText(
        tr("Chosen in the tree: %1").arg(excerpt(lattice.term(m_document.chosenTerm()).label())));

    const bool isFree = m_document.value(Control::FreeField) != 0;
    const QString beta = fixedText(1 / m_document.value(Control::Temperature));
    const QString held =
        m_document.setup().heldNbar ? tr("n̄ is held as λ moves.") : tr("z is held as λ moves.");
    m_tie->setText(isFree ? tr("β = 1/T = %1; λ and z follow.").arg(beta)
                          : tr("Tied: β = 1/T = |λ| = %1. %2").arg(beta, held));
}

} // namespace termfield
