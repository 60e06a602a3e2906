// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/options_bar.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/settings/model_options.h"
#include "views/common/check_menu_button.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QAbstractItemView>
#include <QToolButton>

namespace termfield {
namespace {

/// What the data has, and whatever is chosen although the data lacks it.
void offer(CheckMenuButton* button, const SymbolTable& available,
           const std::vector<std::string>& chosen)
{
    QStringList names = toQStringList(available) + toQStringList(chosen);
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort();
    button->setChoices(names, toQStringList(chosen));
}

QComboBox* makeComboBox(const char* name, int characters)
{
    QComboBox* box = comboBox(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setIconSize({0, 0});
    box->setMinimumContentsLength(characters);
    box->view()->setMinimumWidth(240);
    return box;
}

} // namespace

OptionsBar::OptionsBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_namespace(makeComboBox("namespace", 15)),
      m_root(makeComboBox("root", 11)), m_relations(named(new CheckMenuButton, "relations")),
      m_excludedEvidence(named(new CheckMenuButton, "excludedEvidence")),
      m_prior(makeComboBox("prior", 9)), m_model(makeComboBox("model", 13)),
      m_alpha(decimalBox("alpha", 0.0001, 0.9999, 4))
{
    // In the order of PriorKind and of ModelKind.
    m_prior->addItems({tr("Uniform"), tr("Annotations"), tr("Classes…")});
    m_model->addItems(
        {Sentences::modelName(ModelKind::RandomField), Sentences::modelName(ModelKind::Paper)});
    m_alpha->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_alpha->setKeyboardTracking(false);

    QToolButton* more = named(new QToolButton, "moreOptions", tr("More Options"));
    more->setText(u"…"_s);
    more->setToolTip(more->accessibleName());
    connect(more, &QToolButton::clicked, this, &OptionsBar::showMore);

    setLayout(hbox(
        {labelled(tr("&Namespace"), m_namespace, tr("Each namespace is analysed on its own.")),
         labelled(
             tr("&Root"), m_root,
             tr("Analyse one subtree as if it were the whole ontology. Select a term, and it is "
                "offered here.")),
         labelled(tr("Relation&s"), m_relations,
                  tr("The relations that make a term the child of another. is_a and part_of are "
                     "safe for grouping; has_part and regulates change the meaning.")),
         labelled(
             tr("Leave &out"), m_excludedEvidence,
             tr("Rows with these evidence codes are not counted. ND means “no data”, and IEA is "
                "electronic annotation that no curator has checked.")),
         labelled(
             tr("&Prior"), m_prior,
             tr("How likely each term is to apply to an object.\n\n"
                "Uniform: all leaves weigh the same. Is use in line with the ontology's shape?\n\n"
                "Annotations: leaves weigh what the annotations suggest. Given what the objects "
                "are, is the depth of annotation as expected?\n\n"
                "Classes: a table gives each object's true leaf, as in the paper's equation 1.")),
         labelled(tr("&Model"), m_model,
                  tr("Random field: every term has a field of its own, and only what exceeds their "
                     "ordinary spread stands out. This is Termfield's extension.\n\n"
                     "The paper's model allows no such spread, so on real data it calls most terms "
                     "significant.")),
         labelled(tr("α"), m_alpha,
                  tr("The significance level: the chance of any false finding, and the share of "
                     "significant terms that may be false.")),
         more, spacer()},
        {QMargins(8, 6, 8, 2), 4}));
    connectControls();
}

void OptionsBar::showMore()
{
    auto* dialog = findChild<QDialog*>(u"moreOptionsDialog"_s);
    if (!dialog) {
        dialog = named(new QDialog(this), "moreOptionsDialog");
        dialog->setWindowTitle(tr("More Options"));
        dialog->setLayout(vbox({new OptionForm(m_session, modelOptions),
                                dialogButtons(dialog, QDialogButtonBox::Close)}));
        disableAutoDefault(*dialog);
    }
    dialog->show();
    dialog->activateWindow();
}

void OptionsBar::connectControls()
{
    const auto bind = [this](auto* control, auto signal, const auto& edit) {
        connect(control, signal, this, [this, edit] { m_session.changeOptions(edit); });
    };
    bind(m_namespace, &QComboBox::activated, [this](AnalysisOptions& options) {
        if (const auto& namespaces = m_session.result().namespaces; !namespaces.empty()) {
            const std::string& chosen = namespaces[m_namespace->currentIndex()];
            options.root = options.nameSpace == chosen ? options.root : std::nullopt;
            options.nameSpace = chosen;
        }
    });
    bind(m_root, &QComboBox::activated, [this](AnalysisOptions& options) {
        const QString id = m_root->currentData().toString();
        options.root = id.isEmpty() ? std::nullopt : std::optional(id.toStdString());
    });
    bind(m_relations, &CheckMenuButton::chosenChanged,
         [this](auto& options) { options.relations = toStdStrings(m_relations->chosen()); });
    bind(m_excludedEvidence, &CheckMenuButton::chosenChanged, [this](auto& options) {
        options.filter.evidence.excluded = toStdStrings(m_excludedEvidence->chosen());
    });
    bind(m_model, &QComboBox::activated, [this](auto& options) {
        options.model = static_cast<ModelKind>(m_model->currentIndex());
    });
    bind(m_alpha, &QDoubleSpinBox::valueChanged,
         [this](auto& options) { options.alpha = m_alpha->value(); });
    connect(m_prior, &QComboBox::activated, this,
            [this](int index) { choosePrior(static_cast<PriorKind>(index)); });
    connect(&m_session, &Session::optionsChanged, this, &OptionsBar::showOptions);
    connect(&m_session.selection(), &Selection::changed, this, &OptionsBar::showRoots);
}

void OptionsBar::choosePrior(PriorKind prior)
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

void OptionsBar::showOptions()
{
    setEnabled(!m_session.isLoading());
    if (m_session.isEmpty()) {
        return;
    }
    const RunResult& result = m_session.result();
    const Dataset& dataset = result.inputs.dataset;
    const AnalysisOptions& options = m_session.options();

    QStringList namespaces;
    for (const std::string& name : result.namespaces) {
        namespaces << (name.empty() ? tr("(none)") : excerpt(name).replace(u'_', u' '));
    }
    m_namespace->clear();
    m_namespace->addItems(namespaces.isEmpty() ? QStringList(tr("Whole ontology")) : namespaces);
    m_namespace->setEnabled(!namespaces.isEmpty());
    if (!namespaces.isEmpty()) {
        m_namespace->setCurrentIndex(
            std::ranges::find(result.namespaces, options.nameSpace.value_or("")) -
            result.namespaces.begin());
    }
    showRoots();
    offer(m_relations, dataset.ontology->relations(), options.relations);
    offer(m_excludedEvidence, dataset.annotations->evidenceCodes(),
          options.filter.evidence.excluded);

    m_prior->setCurrentIndex(static_cast<int>(options.prior));
    m_model->setCurrentIndex(static_cast<int>(options.model));
    showValue(m_alpha, options.alpha);
}

void OptionsBar::showRoots()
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
