// SPDX-License-Identifier: GPL-3.0-only
#include "views/size/size_controls.h"

#include "views/common/widgets.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace termfield {

using Scale = ParameterSlider::Scale;

SizeControls::SizeControls(SizeDocument& document, QWidget* parent)
    : ControlPanel(parent), m_document(document), m_hold(new QButtonGroup(this)),
      m_pin(pushButton("pin", tr("&Pin This λ"),
                       tr("Keep the curve of this λ, to compare it with others."), this,
                       &SizeControls::pinLambda)),
      m_unpin(pushButton("unpin", tr("Unpin All"), tr("Remove the pinned curves."), this,
                         [this] { m_document.setPinnedLambdas({}); })),
      m_useData(pushButton("useMyData", tr("&Use My Data"),
                           tr("Take λ, n̄, the number of objects and the shape from Explore, and "
                              "assess that ontology's size."),
                           this, &SizeControls::ownDataRequested)),
      m_dataNote(quietLabel())
{
    addSliders();
    addHoldChoice();
    addHeading(tr("Your ontology"));
    addRow({m_useData});
    addRow({m_dataNote});
    addPaperFigures();

    connect(&document, &SizeDocument::changed, this, &SizeControls::showDocument);
    setDataOnOffer({});
    showDocument();
}

void SizeControls::addSlider(const ParameterSlider::Spec& spec, double SizeSettings::* member)
{
    const auto edit = [this, member](double value) {
        m_document.changeSettings([&](SizeSettings& settings) { settings.*member = value; });
    };
    m_sliders.emplace_back(new ParameterSlider(spec, grid(), edit), member);
}

void SizeControls::addSliders()
{
    addHeading(tr("Annotators"));
    addSlider({"lambda",
               tr("Specificity λ"),
               tr("Above 0 annotators favour specific terms, below 0 general ones."),
               {-2, 2},
               SizeSettings::lambdaLimits},
              &SizeSettings::lambda);
    addSlider({"nbar",
               tr("Terms each n̄"),
               tr("The mean number of terms on an object."),
               {0.1, 10},
               SizeSettings::nbarLimits},
              &SizeSettings::nbar);
    addRow({m_pin, m_unpin});

    addHeading(tr("Tree and data"));
    addSlider({"branching",
               tr("Children b"),
               tr("The children of each term. It need not be whole."),
               {1.5, 8},
               SizeSettings::branchingLimits},
              &SizeSettings::branching);
    addSlider(
        {"omega",
         tr("Price ω"),
         tr("The price of complexity: what each unit of the ontology's information content costs."),
         {1e-3, 1e3},
         SizeSettings::omegaLimits,
         Scale::Log},
        &SizeSettings::omega);
    m_objects = new ParameterSlider(
        {"objects",
         tr("Objects |O|"),
         tr("The number of objects to be annotated. You can type 1e9."),
         {1, 1e13},
         {1, std::exp(SizeSettings::logObjectsLimits.high)},
         Scale::Log},
        grid(), [this](double objects) { m_document.setLogObjects(std::log(objects)); });
    m_referenceDepth = new ParameterSlider(
        {"referenceDepth",
         tr("At depth"),
         tr("The reference depth: z is set so that a tree this deep has the chosen n̄."),
         {0, 20},
         {0, SizeSettings::maxReferenceDepth},
         Scale::Whole},
        grid(), [this](double depth) {
            m_document.changeSettings(
                [&](SizeSettings& settings) { settings.referenceDepth = qRound(depth); });
        });
}

void SizeControls::pinLambda()
{
    std::vector<double> lambdas = m_document.pinnedLambdas();
    lambdas.push_back(m_document.settings().lambda);
    m_document.setPinnedLambdas(lambdas);
}

void SizeControls::addHoldChoice()
{
    addHeading(tr("While the depth varies, hold"));
    const auto add = [this](Hold hold, const char* name, const QString& text, const QString& help) {
        QRadioButton* button = withHelp(named(new QRadioButton(text), name), help);
        m_hold->addButton(button, static_cast<int>(hold));
        addRow({button});
    };
    add(Hold::Z, "holdZ", tr("z, the readiness to annotate"),
        tr("z is set once, at the reference depth. This is the paper's Fig. 4a."));
    add(Hold::Nbar, "holdNbar", tr("n̄, as in the paper"),
        tr("z is solved again at each depth, and βΩ* is minimised, as in the paper's section "
           "5.3."));
    add(Hold::NbarLegendre, "holdLegendre", tr("n̄, with its own potential"),
        tr("The same, but minimising βΩ* + |O| n̄ log z, the potential for a fixed number of "
           "particles. This is Termfield's addition."));
    connect(m_hold, &QButtonGroup::idClicked, this, [this](int hold) {
        m_document.changeSettings(
            [hold](SizeSettings& settings) { settings.hold = static_cast<Hold>(hold); });
    });
}

void SizeControls::addPaperFigures()
{
    const auto button = [this](PaperFigure figure, const char* name, const QString& text,
                               const QString& help) {
        return pushButton(name, text, help, this, [this, figure] {
            SizeSettings settings;
            settings.hold = figure == PaperFigure::ErrorAtFixedNbar ? Hold::Nbar : Hold::Z;
            // The approximation is exact at 0, which would leave no bounds to see.
            const bool showsError =
                figure == PaperFigure::ErrorAtFixedNbar || figure == PaperFigure::ErrorAtFixedZ;
            settings.lambda = showsError ? -1 : 0;
            m_document.reset(settings, showsError ? std::vector{-2.0, -0.5, 1.5}
                                                  : std::vector{-1.0, -0.2, 0.5});
            Q_EMIT paperFigureChosen(figure);
        });
    };
    addHeading(tr("The paper's figures"));
    addRow({button(PaperFigure::Staircase, "figure4a", tr("Fig. 4a"),
                   tr("The optimal depth against the number of objects.")),
            button(PaperFigure::FixedInformation, "figure4b", tr("Fig. 4b"),
                   tr("The λ that holds the effort per object fixed."))});
    addRow({button(PaperFigure::ErrorAtFixedNbar, "figureA5a", tr("Fig. A.5a"),
                   tr("The error of the closed form, with n̄ held.")),
            button(PaperFigure::ErrorAtFixedZ, "figureA5b", tr("Fig. A.5b"),
                   tr("The error of the closed form, with z held."))});
    addRow({quietLabel(tr("The paper does not state b or ω. These use 2 and 1."))});
}

void SizeControls::setDataOnOffer(const QString& name)
{
    m_useData->setEnabled(!name.isEmpty());
    m_dataNote->setText(name.isEmpty() ? tr("First open an ontology with annotations in Explore.")
                                       : tr("Explore has: %1").arg(name));
}

void SizeControls::showDocument()
{
    const SizeSettings& settings = m_document.settings();
    for (const auto& [slider, member] : m_sliders) {
        slider->setValue(settings.*member);
    }
    m_objects->setValue(std::exp(m_document.study().logObjects));
    m_referenceDepth->setValue(settings.referenceDepth);
    m_hold->button(static_cast<int>(settings.hold))->setChecked(true);
    m_pin->setEnabled(std::ranges::count(m_document.pinnedLambdas(), settings.lambda) == 0);
    m_unpin->setEnabled(!m_document.pinnedLambdas().empty());
}

} // namespace termfield
