// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/options_bar.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/model_options.h"
#include "views/common/check_menu_button.h"
#include "views/common/decimal_box.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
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
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setIconSize({0, 0});
    box->setMinimumContentsLength(characters);
    box->view()->setMinimumWidth(240);
    return box;
}

} // namespace

OptionsBar::OptionsBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_namespace(makeComboBox("namespace", 15)),
      m_root(makeComboBox("root", 11)), m_relations(new CheckMenuButton),
      m_excludedEvidence(new CheckMenuButton), m_prior(makeComboBox("prior", 9)),
      m_model(makeComboBox("model", 13)), m_alpha(new DecimalBox)
{
    m_relations->setObjectName("relations");
    m_excludedEvidence->setObjectName("excludedEvidence");
    // In the order of PriorKind and of ModelKind.
    m_prior->addItems({tr("Uniform"), tr("Annotations"), tr("Classes…")});
    m_model->addItems(
        {Sentences::modelName(ModelKind::RandomField), Sentences::modelName(ModelKind::Paper)});
    m_alpha->setObjectName("alpha");
    m_alpha->setDecimals(4);
    m_alpha->setRange(0.0001, 0.9999);
    m_alpha->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_alpha->setKeyboardTracking(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 2);
    layout->setSpacing(4);
    addLabelled(layout, tr("&Namespace"), m_namespace,
                tr("Each namespace is analysed on its own."));
    addLabelled(layout, tr("&Root"), m_root,
                tr("Analyse one subtree as if it were the whole ontology. Select a term, and it is "
                   "offered here."));
    addLabelled(
        layout, tr("Relation&s"), m_relations,
        tr("The relations that make a term the child of another. is_a and part_of are safe for "
           "grouping; has_part and regulates change the meaning."));
    addLabelled(layout, tr("Leave &out"), m_excludedEvidence,
                tr("Rows with these evidence codes are not counted. ND means “no data”, and IEA is "
                   "electronic annotation that no curator has checked."));

    addLabelled(
        layout, tr("&Prior"), m_prior,
        tr("How likely each term is to apply to an object.\n\n"
           "Uniform: all leaves weigh the same. Is use in line with the ontology's shape?\n\n"
           "Annotations: leaves weigh what the annotations suggest. Given what the objects "
           "are, is the depth of annotation as expected?\n\n"
           "Classes: a table gives each object's true leaf, as in the paper's equation 1."));
    addLabelled(layout, tr("&Model"), m_model,
                tr("Random field: every term has a field of its own, and only what exceeds their "
                   "ordinary spread stands out. This is Termfield's extension.\n\n"
                   "The paper's model allows no such spread, so on real data it calls most terms "
                   "significant."));
    addLabelled(layout, tr("α"), m_alpha,
                tr("The significance level: the chance of any false finding, and the share of "
                   "significant terms that may be false."));
    auto* more = new QToolButton;
    more->setObjectName("moreOptions");
    more->setText(u"…"_s);
    more->setToolTip(tr("More Options"));
    more->setAccessibleName(more->toolTip());
    connect(more, &QToolButton::clicked, this, &OptionsBar::showMore);
    layout->addWidget(more);
    layout->addStretch();
    connectControls();
}

void OptionsBar::showMore()
{
    auto* dialog = findChild<QDialog*>(u"moreOptionsDialog"_s);
    if (!dialog) {
        dialog = new QDialog(this);
        dialog->setObjectName("moreOptionsDialog");
        dialog->setWindowTitle(tr("More Options"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(new OptionForm(m_session, modelOptions));
        layout->addWidget(buttons);
    }
    dialog->show();
    dialog->activateWindow();
}

void OptionsBar::connectControls()
{
    connect(m_namespace, &QComboBox::activated, this, [this](int index) {
        if (!m_session.result().namespaces.empty()) {
            m_session.changeOptions([&](AnalysisOptions& options) {
                const std::string& chosen = m_session.result().namespaces[index];
                options.root = options.nameSpace == chosen ? options.root : std::nullopt;
                options.nameSpace = chosen;
            });
        }
    });
    connect(m_root, &QComboBox::activated, this, [this] {
        const QString id = m_root->currentData().toString();
        m_session.changeOptions([&](auto& options) {
            options.root = id.isEmpty() ? std::nullopt : std::optional(id.toStdString());
        });
    });
    connect(m_relations, &CheckMenuButton::chosenChanged, this, [this] {
        m_session.changeOptions(
            [this](auto& options) { options.relations = toStdStrings(m_relations->chosen()); });
    });
    connect(m_excludedEvidence, &CheckMenuButton::chosenChanged, this, [this] {
        m_session.changeOptions([this](auto& options) {
            options.filter.evidence.excluded = toStdStrings(m_excludedEvidence->chosen());
        });
    });

    connect(m_prior, &QComboBox::activated, this,
            [this](int index) { choosePrior(static_cast<PriorKind>(index)); });
    connect(m_model, &QComboBox::activated, this, [this](int index) {
        m_session.changeOptions(
            [index](auto& options) { options.model = static_cast<ModelKind>(index); });
    });
    connect(m_alpha, &QDoubleSpinBox::valueChanged, this, [this](double alpha) {
        m_session.changeOptions([alpha](auto& options) { options.alpha = alpha; });
    });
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
        this, tr("Open a Table of Objects and Their Leaves"), false,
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
    if (m_alpha->value() != options.alpha) {
        const QSignalBlocker blocker(m_alpha);
        m_alpha->setValue(options.alpha);
    }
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
