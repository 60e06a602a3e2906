// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/model_panel.h"

#include "model/core/strings.h"
#include "model/results/data_words.h"
#include "model/results/sentences.h"
#include "model/settings/model_options.h"
#include "model/statmech/gas/experiment.h"
#include "views/common/check_menu_button.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace termfield {

ModelPanel::ModelPanel(Session& session)
    : m_session(session), m_fitLine(named(wrappedLabel(), "fitLine")),
      m_root(narrowComboBox("root")), m_relations(named(new CheckMenuButton, "relations")),
      m_prior(narrowComboBox("prior")), m_model(narrowComboBox("model")),
      m_alpha(decimalBox("alpha", 0.0001, 0.9999, 4))
{
    m_fitLine->setTextInteractionFlags(Qt::TextSelectableByMouse);
    withHelp(m_fitLine, tr("λ: above 0 annotators favour specific terms, below 0 general ones.\n"
                           "z: how readily any applicable term is used.\n"
                           "σ: the ordinary spread of the terms' own fields.\n"
                           "Brackets hold 95% intervals."));
    setWidget(widgetOf(
        vbox({headingLabel(tr("The fit")), m_fitLine,
              pushButton("showFit", tr("The Fit in Detail"),
                         tr("The estimates of λ, the distribution of counts and the power law."),
                         this, &ModelPanel::detailsRequested),
              gap(6), headingLabel(tr("How it is made")), makeChoices(), gap(6),
              headingLabel(tr("Give instead of fitting")), makeOverrides(), gap(6),
              headingLabel(tr("More options")), new OptionForm(session, modelOptions), spacer(1)},
             {QMargins(8, 8, 8, 8), 4})));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connectControls();
}

QLayout* ModelPanel::makeChoices()
{
    // In the order of PriorKind and of ModelKind.
    m_prior->addItems({tr("Uniform"), tr("Annotations"), tr("Classes…")});
    m_model->addItems(
        {Sentences::modelName(ModelKind::RandomField), Sentences::modelName(ModelKind::Paper)});
    m_alpha->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_alpha->setKeyboardTracking(false);
    m_relations->setMinimumWidth(80);

    auto* form = new QFormLayout;
    const auto add = [form](const QString& label, QWidget* control, const QString& help) {
        control->setAccessibleName(QString(label).remove(u'&'));
        form->addRow(label, withHelp(control, help));
    };
    add(tr("&Root"), m_root,
        tr("Analyse one subtree as if it were the whole ontology. Select a term, and it is offered "
           "here."));
    add(tr("Relation&s"), m_relations,
        tr("The relations that make a term the child of another. Those that are ticked at first "
           "are safe for grouping; others change the meaning."));
    add(tr("&Prior"), m_prior,
        tr("How likely each term is to apply to an object.\n\n"
           "Uniform: all leaves weigh the same. Is use in line with the ontology's shape?\n\n"
           "Annotations: leaves weigh what the annotations suggest. Given what the objects "
           "are, is the depth of annotation as expected?\n\n"
           "Classes: a table gives each object's true leaf, as in the paper's equation 1."));
    add(tr("Model"), m_model,
        tr("Random field: every term has a field of its own, and only what exceeds their "
           "ordinary spread stands out. This is Termfield's extension.\n\n"
           "The paper's model allows no such spread, so on real data it calls most terms "
           "significant."));
    add(tr("Significance α"), m_alpha,
        tr("The significance level: the chance of any false finding, and the share of "
           "significant terms that may be false."));
    return form;
}

QLayout* ModelPanel::makeOverrides()
{
    auto* form = new QFormLayout;
    const auto add = [&](const char* name, const QString& label,
                         std::optional<double> GivenParameters::* given,
                         double Parameters::* fitted, Interval range, const QString& help) {
        const Override control{named(new QCheckBox(label), QLatin1String(name) + u"IsGiven"_s),
                               decimalBox(name, range.low, range.high, 2), given, fitted};
        control.value->setAccessibleName(label);
        control.value->setSingleStep(0.1);
        control.value->setKeyboardTracking(false);
        control.isGiven->setMinimumHeight(control.value->sizeHint().height());
        form->addRow(withHelp(control.isGiven, help), withHelp(control.value, help));
        const auto apply = [this, control] {
            m_session.changeOptions([&](AnalysisOptions& options) {
                options.given.*control.given = control.isGiven->isChecked()
                                                   ? std::optional(control.value->value())
                                                   : std::nullopt;
            });
        };
        connect(control.isGiven, &QCheckBox::clicked, this, apply);
        connect(control.value, &QDoubleSpinBox::valueChanged, this, apply);
        m_overrides.push_back(control);
    };
    add("lambda", tr("Specificity λ"), &GivenParameters::lambda, &Parameters::lambda,
        GivenParameters::lambdaLimits,
        tr("Above 0 annotators favour specific terms, below 0 general ones."));
    add("logZ", tr("Fugacity log z"), &GivenParameters::logZ, &Parameters::logZ,
        GivenParameters::logZLimits, tr("z says how readily any applicable term is used."));
    add("sigma", tr("Spread σ"), &GivenParameters::sigma, &Parameters::sigma,
        GivenParameters::sigmaLimits, tr("The ordinary spread of the terms' own fields."));
    return form;
}

void ModelPanel::connectControls()
{
    const auto bind = [this](auto* control, auto signal, const auto& edit) {
        connect(control, signal, this, [this, edit] { m_session.changeOptions(edit); });
    };
    bind(m_root, &QComboBox::activated, [this](AnalysisOptions& options) {
        const QString id = m_root->currentData().toString();
        options.root = id.isEmpty() ? std::nullopt : std::optional(id.toStdString());
    });
    bind(m_relations, &CheckMenuButton::chosenChanged,
         [this](auto& options) { options.relations = toStdStrings(m_relations->chosen()); });
    bind(m_model, &QComboBox::activated, [this](auto& options) {
        options.model = static_cast<ModelKind>(m_model->currentIndex());
    });
    bind(m_alpha, &QDoubleSpinBox::valueChanged,
         [this](auto& options) { options.alpha = m_alpha->value(); });
    connect(m_prior, &QComboBox::activated, this,
            [this](int index) { choosePrior(static_cast<PriorKind>(index)); });
    connect(&m_session, &Session::optionsChanged, this, &ModelPanel::showOptions);
    connect(&m_session.selection(), &Selection::changed, this, &ModelPanel::showRoots);
}

void ModelPanel::choosePrior(PriorKind prior)
{
    const bool wantsNewTable = !m_session.result().inputs.dataset.classes ||
                               m_session.options().prior == PriorKind::Classes;
    if (prior != PriorKind::Classes || !wantsNewTable) {
        m_session.changeOptions([prior](auto& options) { options.prior = prior; });
        return;
    }
    showOptions();
    FileDialogs::askToOpen(
        this, tr("Open a Table of Objects and Their Leaves"), Choose::File,
        [this](const QStringList& paths) { m_session.openClasses(paths.front()); });
}

void ModelPanel::showOptions()
{
    setEnabled(!m_session.isLoading());
    if (m_session.isEmpty()) {
        return;
    }
    const AnalysisOptions& options = m_session.options();
    showRoots();
    showRelations();
    showFit();
    m_prior->setCurrentIndex(static_cast<int>(options.prior));
    m_model->setCurrentIndex(static_cast<int>(options.model));
    showValue(m_alpha, options.alpha);
}

/// What the ontology has, and whatever is chosen although it lacks that.
void ModelPanel::showRelations()
{
    const Ontology& ontology = *m_session.analysis()->ontology;
    const QStringList chosen = toQStringList(m_session.options().relations);
    std::map<QString, QString> titles;
    for (const QString& name : toQStringList(ontology.relations()) + chosen) {
        titles[name] = DataWords::relation(ontology, name.toStdString());
    }
    titles.erase(QString());
    m_relations->setChoices(titles, chosen);
}

void ModelPanel::showFit()
{
    const Analysis& analysis = *m_session.analysis();
    const auto& truth = m_session.result().inputs.truth;
    const QString line = Sentences::fitLine(analysis, truth ? &truth->parameters : nullptr)
                             .replace(u"   "_s, u"\n"_s);
    m_fitLine->setText(
        u"%1, %2\n%3"_s.arg(tr("%Ln term(s)", nullptr, static_cast<int>(analysis.dag.size())),
                            DataWords::counted(analysis.objectKind, analysis.objects), line));

    const AnalysisOptions& options = m_session.options();
    const auto& fit = m_session.analysis()->fit();
    for (const Override& control : m_overrides) {
        const std::optional<double> given = options.given.*control.given;
        const bool applies =
            control.fitted != &Parameters::sigma || options.model == ModelKind::RandomField;
        control.isGiven->setEnabled(applies);
        control.isGiven->setChecked(given.has_value());
        control.value->setEnabled(applies && given);
        showValue(control.value, given.value_or(fit ? fit->parameters.*control.fitted : 0));
    }
}

void ModelPanel::showRoots()
{
    const Analysis& analysis = *m_session.analysis();
    const Ontology& ontology = *analysis.ontology;
    m_root->clear();
    m_root->addItem(tr("All terms"));
    const auto& root = m_session.options().root;
    if (const TermIndex term = root ? ontology.resolve(*root).term : noTerm; term != noTerm) {
        m_root->addItem(excerpt(ontology[term].label()), toQString(*root));
        m_root->setCurrentIndex(1);
    }
    const Node selected = m_session.selection().single();
    if (selected != noNode && analysis.term(selected).id != root) {
        const Term& term = analysis.term(selected);
        m_root->addItem(tr("Selected: %1").arg(excerpt(term.label())), toQString(term.id));
    } else if (selected == noNode) {
        m_root->addItem(tr("Select a term to offer it here"));
        setItemEnabled(m_root, m_root->count() - 1, false);
    }
}

} // namespace termfield
