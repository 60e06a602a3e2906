// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/restriction_bar.h"

#include "model/curation/dominant_term.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/restrictions.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace termfield {

RestrictionBar::RestrictionBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_run(comboBox("shownRun", {}, tr("Run"))),
      m_inForce(named(new QToolBar, "restrictions")),
      m_leaveOut(pushButton("leaveOutDominant", {},
                            tr("This one term has much of the annotation. Leave out its direct "
                               "rows, and fit again."),
                            this, &RestrictionBar::leaveOutDominantTerm))
{
    m_inForce->layout()->setContentsMargins(0, 0, 0, 0);
    m_inForce->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_run->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    withHelp(m_run, tr("The run that is shown, and to which your changes go."));
    setLayout(hbox({m_run, {m_inForce, 1}, m_leaveOut}, {QMargins(8, 0, 8, 4), 4}));

    hide();
    connect(&session, &Session::optionsChanged, this, &RestrictionBar::showRestrictions);
    connect(m_run, &QComboBox::activated, this, [this] {
        m_session.editRuns(
            [this](RunList& list) { list.makeCurrent(m_run->currentData().toString()); });
    });
}

void RestrictionBar::showRuns()
{
    m_run->clear();
    for (const QString& name : m_session.runs().names()) {
        m_run->addItem(tr("Run: %1").arg(excerpt(name.toStdString())), name);
    }
    m_run->setCurrentIndex(m_run->findData(m_session.runs().current));
    m_run->setVisible(m_run->count() > 1);
}

void RestrictionBar::leaveOutDominantTerm()
{
    const Analysis& analysis = *m_session.analysis();
    m_session.changeOptions([&](AnalysisOptions& options) {
        options.filter.excludedTerms.emplace_back(analysis.term(dominantTerm(analysis)).id);
    });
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
    const Ontology& ontology = *m_session.analysis()->ontology;
    std::vector entries = Restrictions::of(m_session.options(), ontology);
    std::ranges::move(Restrictions::ofModel(m_session.options(), ontology),
                      std::back_inserter(entries));
    for (const auto& [text, lift] : entries) {
        QAction* action =
            m_inForce->addAction(withoutMnemonics(text) + u"  ×"_s, this,
                                 [this, edit = lift] { m_session.changeOptions(edit); });
        action->setToolTip(plainToolTip(tr("Click to lift: %1").arg(text)));
        auto* button = static_cast<QToolButton*>(m_inForce->widgetForAction(action));
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::TabFocus);
    }
    const Node dominant = dominantTerm(*m_session.analysis());
    showRuns();
    setVisible(m_run->count() > 1 || !entries.empty() || dominant != noNode);
    m_leaveOut->setVisible(dominant != noNode);
    m_leaveOut->setEnabled(!m_session.jobs().isBusy());
    if (dominant != noNode) {
        m_leaveOut->setText(withoutMnemonics(
            tr("Leave Out “%1”").arg(excerpt(m_session.analysis()->term(dominant).label()))));
    }
}

} // namespace termfield
