// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/restriction_bar.h"

#include "model/curation/dominant_term.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/restrictions.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/explore/curation/filter_dialog.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace termfield {

RestrictionBar::RestrictionBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_inForce(named(new QToolBar, "restrictions")),
      m_leaveOut(pushButton("leaveOutDominant", {},
                            tr("This one term has much of the annotation. Leave out its direct "
                               "rows, and fit again."),
                            this, &RestrictionBar::leaveOutDominantTerm))
{
    QPushButton* filters =
        pushButton("filters", tr("Fi&lters…"),
                   tr("Choose rows by evidence, source, qualifier, taxon, date or object."), this,
                   &RestrictionBar::showFilters);
    QPushButton* masks = menuButton(
        "masks", tr("Mas&ks"),
        tr("Terms that are unused on purpose stay in the graph, but leave the fit and the tests."));
    m_masks = masks->menu();
    m_inForce->layout()->setContentsMargins(0, 0, 0, 0);
    m_inForce->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(hbox({filters, masks, {m_inForce, 1}, m_leaveOut}, {QMargins(8, 1, 8, 0), 4}));

    connect(m_masks, &QMenu::aboutToShow, this, &RestrictionBar::fillMaskMenu);
    connect(&session, &Session::optionsChanged, this, &RestrictionBar::showRestrictions);
}

void RestrictionBar::leaveOutDominantTerm()
{
    const Analysis& analysis = *m_session.analysis();
    m_session.changeOptions([&](AnalysisOptions& options) {
        options.filter.excludedTerms.emplace_back(analysis.term(dominantTerm(analysis)).id);
    });
}

void RestrictionBar::showFilters()
{
    if (!m_filters) {
        m_filters = new FilterDialog(m_session, this);
        m_filters->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_filters->show();
    m_filters->activateWindow();
}

void RestrictionBar::fillMaskMenu()
{
    const Ontology& ontology = *m_session.analysis()->ontology;
    const MaskOptions& mask = m_session.options().mask;
    const auto offer = [this](QMenu* menu, const QString& text, bool isChecked,
                              const std::function<void(MaskOptions&, bool)>& edit) {
        QAction* action = menu->addAction(text, this, [=, this](bool checked) {
            m_session.changeOptions([&](AnalysisOptions& options) { edit(options.mask, checked); });
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
        return action;
    };
    m_masks->clear();
    const bool hasQualifying = !qualifyingBranches(ontology, m_session.options().root).empty();
    const bool hasStandard = hasQualifying || hasBarredSubset(ontology);
    offer(m_masks,
          hasQualifying ? tr("&Branches That Qualify Annotations")
                        : tr("Terms That GO &Bars from Annotation"),
          mask.standardSubsets && hasStandard,
          [](MaskOptions& edited, bool masks) { edited.standardSubsets = masks; })
        ->setEnabled(hasStandard);
    QMenu* subsets = m_masks->addMenu(tr("A &Subset"));
    subsets->setEnabled(ontology.subsetNames().size() > 0);
    for (const std::string_view name : ontology.subsetNames()) {
        offer(subsets, withoutMnemonics(excerpt(name)), std::ranges::count(mask.subsets, name) > 0,
              [subset = std::string(name)](MaskOptions& edited, bool masks) {
                  std::erase(edited.subsets, subset);
                  edited.subsets.resize(edited.subsets.size() + (masks ? 1 : 0), subset);
              });
    }
    m_masks->addAction(tr("A &List of Terms…"), this, [this] {
        FileDialogs::askToOpen(
            this, tr("Open a List of Terms to Mask"), Choose::File,
            [this](const QStringList& paths) {
                m_session.changeOptionsFromFile(
                    [path = paths.front()](AnalysisOptions& options, const Ontology& open) {
                        options.mask.list = {path.toStdString(), readTermList(path, open)};
                    });
            });
    });
    m_masks->addSeparator();
    m_masks->addAction(tr("To mask a branch, right-click it"))->setEnabled(false);
}

void RestrictionBar::showRestrictions()
{
    setEnabled(!m_session.isLoading());
    if (m_session.isEmpty()) {
        return;
    }
    for (QAction* action : m_inForce->actions()) {
        m_inForce->removeAction(action);
        action->deleteLater(); // One of them may be the sender.
    }
    for (const auto& [text, lift] :
         Restrictions::of(m_session.options(), *m_session.analysis()->ontology)) {
        QAction* action =
            m_inForce->addAction(withoutMnemonics(text) + u"  ×"_s, this,
                                 [this, edit = lift] { m_session.changeOptions(edit); });
        action->setToolTip(plainToolTip(tr("Click to lift: %1").arg(text)));
        auto* button = static_cast<QToolButton*>(m_inForce->widgetForAction(action));
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::TabFocus);
    }
    const Node dominant = dominantTerm(*m_session.analysis());
    m_leaveOut->setVisible(dominant != noNode);
    m_leaveOut->setEnabled(!m_session.jobs().isBusy());
    if (dominant != noNode) {
        m_leaveOut->setText(withoutMnemonics(
            tr("Leave Out “%1”").arg(excerpt(m_session.analysis()->term(dominant).label()))));
    }
}

} // namespace termfield
