// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/rule_review_page.h"

#include "model/figures/ink.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/thesauri/concordance_panel.h"
#include "views/thesauri/diff_dialog.h"

#include <QAction>
#include <QDir>
#include <QScrollBar>
#include <QTableView>

namespace termfield {

RuleReviewPage::RuleReviewPage(ThesauriDocument& document)
    : ThesauriPage(document), m_thesaurus(makeChooser("reviewedThesaurus")),
      m_corpus(makeChooser("reviewedFor")),
      m_kind(comboBox("reviewedKind", {tr("Suggestions"), tr("Dead rules"), tr("Decided")},
                      tr("List"))),
      m_save(pushButton("saveChanges", {},
                        tr("Shows a diff, and then writes the accepted changes to the file."), this,
                        &RuleReviewPage::showDiff)),
      m_list(new TablePanel("reviewedRules")), m_concordance(new ConcordancePanel),
      m_listJobs(makeJobRunner()), m_evidenceJobs(makeJobRunner()), m_diffJobs(makeJobRunner())
{
    m_list->offerCards("rule", [this](std::size_t row) { return badgeColour(row); });
    setContent(
        {m_kind, labelled(tr("Thesaurus:"), m_thesaurus, tr("The one to review.")),
         labelled(tr("For:"), m_corpus,
                  tr("The text that suggestions come from. A rule is dead only if it is so "
                     "in every corpus.")),
         spacer(1), m_save},
        widgetOf(vbox(
            {{new Panes("reviewPanes", Qt::Horizontal, {{m_list, 38}, {m_concordance, 62}}), 1},
             makeDecisionButtons()},
            flush)));

    for (const QComboBox* box : {m_thesaurus, m_corpus, m_kind}) {
        connect(box, &QComboBox::currentIndexChanged, this, &RuleReviewPage::refresh);
    }
    connect(m_list->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RuleReviewPage::showEvidence);
    connect(&document, &ThesauriDocument::decisionsChanged, this,
            [this] { isVisible() ? showDecisions() : invalidate(); });
    connect(&document, &ThesauriDocument::decisionsRestored, this, &RuleReviewPage::reveal);
    // The items belong to the study before.
    connect(&document, &ThesauriDocument::aboutToChange, this, [this] { m_items.reset(); });
}

QLayout* RuleReviewPage::makeDecisionButtons()
{
    QBoxLayout* row = hbox({}, {QMargins(2, 2, 2, 2), 6});
    const auto add = [&](const char* name, const char* icon, const QString& text, Qt::Key key,
                         const QString& help, std::optional<RuleDecision> decision) {
        QAction* action = iconAction(this, name, icon,
                                     u"%1 (%2)"_s.arg(text, QKeySequence(key).toString()), help);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [=, this] { decide(decision); });
        m_list->view()->addAction(action);
        m_concordance->view()->addAction(action);
        row->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    };
    using enum RuleDecision;
    add("acceptRule", "accept", tr("Accept"), Qt::Key_A,
        tr("Add the suggestion, or remove the dead rule, when the changes are saved."), Accepted);
    add("rejectRule", "dismiss", tr("Reject"), Qt::Key_D,
        tr("Leave the thesaurus as it is, and do not propose this again."), Rejected);
    add("protectRule", "protect", tr("Protect"), Qt::Key_P,
        tr("Keep or add the rule, and never let pruning cut it."), Protected);
    add("reopenRule", "reset", tr("Reopen"), Qt::Key_R, tr("Take the decision back."), {});
    row->addStretch();
    return row;
}

QColor RuleReviewPage::badgeColour(std::size_t row) const
{
    const RuleDecisions& decisions = document().decisions();
    const auto found = m_items ? decisions.find(m_items->items[row].change) : decisions.end();
    if (found == decisions.end() || found->second == RuleDecision::Rejected) {
        return ink::quiet;
    }
    if (found->second == RuleDecision::Protected) {
        return {0x3b, 0x4f, 0xa8};
    }
    // The hues of the diff.
    return found->first.removes ? QColor(0xb0, 0x30, 0x30) : ink::model;
}

const ThesaurusFile& RuleReviewPage::file() const
{
    return document().study().thesauri[m_thesaurus->currentIndex()];
}

void RuleReviewPage::refresh()
{
    offerThesauri(m_thesaurus);
    offerCorpora(m_corpus);
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    m_corpus->setEnabled(kind != DeadRules);
    m_listJobs->cancel();
    if (!document().study().hasScores()) {
        showList({{}, inputsNeeded()});
    } else if (comparison()->options.estimator == Estimator::Relations) {
        showList({{}, tr("The review is about synonyms. Weigh by contexts or by frequency.")});
    } else if (kind == Decided) {
        showList(ThesaurusReview::decided(file().source, document().decisions()));
    } else {
        showList({{}, tr("Searching…")});
        m_listJobs->start({}, [this, kind, study = document().sharedStudy(),
                               thesaurus = m_thesaurus->currentIndex(),
                               corpus = m_corpus->currentIndex(),
                               made = document().decisions()](const Progress& progress) {
            return [this, list = kind == DeadRules
                                     ? ThesaurusReview::deadRules(*study, thesaurus, made, progress)
                                     : ThesaurusReview::suggestions(*study, thesaurus, corpus, made,
                                                                    progress)] { showList(list); };
        });
    }
}

void RuleReviewPage::showList(ThesaurusReview::List list)
{
    m_list->view()->clearSelection();
    m_list->view()->scrollToTop();
    m_items = std::make_shared<const ThesaurusReview::List>(std::move(list));
    showDecisions();
    if (m_list->model().rowCount() > 0) {
        m_list->chooseRow(0);
        if (const auto wanted = std::exchange(m_wanted, {})) {
            choose(*wanted);
        }
        // Keys decide at once, unless the user is typing somewhere.
        const QWidget* focus = window()->focusWidget();
        if (isVisible() && !qobject_cast<const QLineEdit*>(focus)) {
            m_list->view()->setFocus();
        }
    }
    showEvidence();
}

void RuleReviewPage::choose(const RuleChange& change)
{
    const auto& items = m_items->items;
    m_list->chooseItem(std::ranges::find(items, change, &ThesaurusReview::Item::change) -
                       items.begin());
}

void RuleReviewPage::reveal(const std::vector<RuleChange>& changes)
{
    Q_EMIT attentionNeeded();
    const RuleChange& first = changes.front();
    const std::set wanted(changes.begin(), changes.end());
    const auto isWanted = [&](const ThesaurusReview::Item& item) {
        return wanted.contains(item.change);
    };
    if (m_items && std::ranges::count_if(m_items->items, isWanted) == std::ssize(wanted)) {
        choose(first);
        return;
    }
    const auto& files = document().study().thesauri;
    const auto owner = std::ranges::find_if(
        files, [&](const ThesaurusFile& one) { return first.isFor(one.source); });
    if (owner != files.end()) {
        const QSignalBlocker thesaurusBlocker(m_thesaurus);
        const QSignalBlocker kindBlocker(m_kind);
        const Kind undecided = first.removes ? DeadRules : Suggestions;
        m_thesaurus->setCurrentIndex(static_cast<int>(owner - files.begin()));
        m_kind->setCurrentIndex(document().decisions().contains(first) ? Decided : undecided);
        m_wanted = first;
        refresh();
    }
}

void RuleReviewPage::showDecisions()
{
    if (!m_items) {
        return;
    }
    const int position = m_list->view()->verticalScrollBar()->value();
    m_list->setTable(ThesaurusReview::table(m_items, document().decisions()), m_items->summary);
    m_list->view()->verticalScrollBar()->setValue(position);
    const DecidedRules rules(document().decisions(),
                             document().study().hasScores() ? file().source : ThesaurusSource());
    const auto changes = static_cast<int>(rules.added.size() + rules.removed.size());
    m_save->setText(changes > 0 ? tr("Save %Ln Change(s)…", nullptr, changes)
                                : tr("Save Changes…"));
    m_save->setEnabled(changes > 0);
}

void RuleReviewPage::showEvidence()
{
    m_evidenceJobs->cancel();
    const std::vector<std::uint32_t> rows = m_list->chosenRows();
    if (!m_items || rows.size() != 1) {
        m_concordance->showLines({}, tr("Select one item to see its words in the text."));
        return;
    }
    const ThesaurusReview::Item& item = m_items->items[rows.front()];
    const auto corpus =
        item.change.removes ? std::nullopt : std::optional<std::size_t>(m_corpus->currentIndex());
    m_evidenceJobs->start({}, [=, this, compared = comparison()](const Progress& progress) {
        return [=, this,
                lines =
                    ThesaurusReview::concordance(*compared, corpus, item.change.rule, progress)] {
            const QString remark = lines.rowCount > 0 ? tr("Neighbours that they share are marked.")
                                                      : tr("The text has no line to show.");
            m_concordance->showLines(lines, (item.evidence + QStringList(remark)).join(u' '));
        };
    });
}

void RuleReviewPage::decide(std::optional<RuleDecision> decision)
{
    std::vector<RuleChange> changes;
    for (const std::uint32_t row : m_items ? m_list->chosenRows() : std::vector<std::uint32_t>()) {
        changes.push_back(m_items->items[row].change);
    }
    if (!changes.empty()) {
        const int next = m_list->view()->currentIndex().row() + (decision ? 1 : 0);
        document().decide(changes, decision);
        m_list->chooseRow(std::min(next, m_list->model().rowCount() - 1));
    }
}

void RuleReviewPage::showDiff()
{
    m_list->view()->setFocus(); // So that the review goes on afterwards.
    const DecidedRules rules(document().decisions(), file().source);
    m_diffJobs->start({}, [this, rules, edited = file()](const Progress& progress) {
        const auto edit =
            std::make_shared<const ThesaurusEdit>(edited, rules.added, rules.removed, progress);
        return [this, edit, lines = diffInContext(*edit, progress)] {
            if (edit->diff.empty()) {
                document().save(*edit);
                showStatus(this, edit->absentRules.empty()
                                     ? tr("The thesaurus already has these changes.")
                                     : DiffDialog::absenceRemark(*edit));
                return;
            }
            auto* dialog = new DiffDialog(this, edit, lines);
            connect(dialog, &QDialog::accepted, this, [this, edit] {
                if (document().save(*edit)) {
                    showStatus(this,
                               tr("Saved %1").arg(QDir::toNativeSeparators(edit->source.path)));
                }
            });
            dialog->open();
        };
    });
}

} // namespace termfield
