// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/term_actions.h"

#include "model/results/curation/export_record.h"
#include "model/results/curation/preview_report.h"
#include "model/results/curation/report_data.h"
#include "model/results/study_warnings.h"
#include "views/common/report_view.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace termfield {
namespace {

void showPreview(QWidget* parent, const Report& report, const QStringList& warnings,
                 const QString& record)
{
    QDialog* dialog = named(new QDialog(parent->window()), "preview");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(TermActions::tr("What If?"));
    auto* text = new ReportView("previewReport", dialog->windowTitle());
    text->showHtml(listAsHtml(TermActions::tr("Warnings"), warnings) + reportAsHtml(report));
    QDialogButtonBox* buttons = dialogButtons(dialog, QDialogButtonBox::Close);
    QObject::connect(
        buttons->addButton(TermActions::tr("Copy as Text"), QDialogButtonBox::ActionRole),
        &QPushButton::clicked, dialog, [=] {
            QApplication::clipboard()->setText(warningLines(warnings) + reportAsText(report) +
                                               record + u'\n');
        });
    dialog->setLayout(vbox({text, buttons}));
    dialog->resize(640, 560);
    dialog->show();
}

} // namespace

TermActions::TermActions(Session& session, QWidget* parent)
    : QObject(parent), m_session(session), m_widget(parent),
      m_merges(new QMenu(tr("What If It Were Mer&ged Into"), parent))
{
    add("showOrigin", tr("&Where Does It Come From?"), tr("The rows behind it, and who made them."),
        [this](Node) { Q_EMIT originRequested(); });
    add("copyTicket", tr("Copy for a &Ticket"),
        tr("As Markdown, with its evidence, your note, and how it was made."),
        [this](Node node) { Q_EMIT ticketRequested(node); })
        ->setShortcut(Qt::CTRL | Qt::Key_T);
    addSeparator();
    add("maskBranch", tr("Mask This &Branch"),
        tr("It does not apply here: its terms leave the fit and the tests."), [this](Node node) {
            addIdTo(node, [](auto& options) -> auto& { return options.mask.branchIds; });
        });
    add("maskTerm", tr("&Mask This Term Alone"),
        tr("It is unused on purpose: it leaves the fit and the tests."), [this](Node node) {
            addIdTo(node, [](auto& options) -> auto& { return options.mask.termIds; });
        });
    add("excludeTerm", tr("&Leave Out Its Direct Rows"),
        tr("They are not counted, and the term leaves the fit."), [this](Node node) {
            addIdTo(node, [](auto& options) -> auto& { return options.filter.excludedTerms; });
        });
    add("analyseSubtree", tr("&Analyse Only This Subtree"), tr("As if it were the whole ontology."),
        [this](Node node) {
            m_session.changeOptions([&](AnalysisOptions& options) {
                options.root = m_session.analysis()->term(node).id;
            });
        });
    addSeparator();
    m_previews << add("obsoleteBranch", tr("What If the Branch Were &Obsolete?"),
                      tr("A preview. No file is changed."),
                      [this](Node node) { preview({Edit::Kind::ObsoleteBranch, node}); })
               << add("obsoleteTerm", tr("What If the T&erm Alone Were Obsolete?"),
                      tr("A preview. No file is changed."),
                      [this](Node node) { preview({Edit::Kind::ObsoleteTerm, node}); })
               << add("obsoleteSubtree", tr("What If All Its &Descendants Went Too?"),
                      tr("A preview. No file is changed."),
                      [this](Node node) { preview({Edit::Kind::ObsoleteSubtree, node}); })
               << add("replaceTerm", tr("What If It Were &Replaced by…"),
                      tr("A preview. No file is changed."),
                      [this](Node node) {
                          askForTarget({Edit::Kind::Replace, node},
                                       tr("The term that takes its annotations:"));
                      })
               << add("moveTerm", tr("What If It Were Mo&ved Under…"),
                      tr("A preview. No file is changed."),
                      [this](Node node) {
                          askForTarget({Edit::Kind::Move, node}, tr("Its new parent:"));
                      })
               << m_merges->menuAction();
    m_actions << m_merges->menuAction();
    m_merges->setObjectName("mergeInto");

    connect(&session.selection(), &Selection::changed, this, &TermActions::update);
    connect(&session, &Session::resultChanged, this, &TermActions::update);
    connect(&session, &Session::emptied, this, &TermActions::update);
    update();
}

QAction* TermActions::add(const char* name, const QString& text, const QString& help,
                          const std::function<void(Node)>& act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setStatusTip(help);
    connect(action, &QAction::triggered, this,
            [this, act] { act(m_session.selection().single()); });
    m_actions << action;
    return action;
}

void TermActions::addSeparator()
{
    m_actions << new QAction(this);
    m_actions.back()->setSeparator(true);
}

void TermActions::update()
{
    const Node node = m_session.selection().single();
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(node != noNode);
    }
    m_merges->clear();
    for (const Node parent :
         node == noNode ? std::span<const Node>() : m_session.analysis()->dag.parents(node)) {
        m_merges->addAction(withoutMnemonics(excerpt(m_session.analysis()->term(parent).label())),
                            this, [=, this] { preview({Edit::Kind::Merge, node, parent}); });
    }
    m_merges->menuAction()->setEnabled(!m_merges->isEmpty());
}

void TermActions::addIdTo(Node node,
                          const std::function<std::vector<std::string>&(AnalysisOptions&)>& list)
{
    const std::string id(m_session.analysis()->term(node).id);
    m_session.changeOptions([&](AnalysisOptions& options) {
        if (std::ranges::count(list(options), id) == 0) {
            list(options).push_back(id);
        }
    });
}

void TermActions::copyTicket(const std::vector<Node>& nodes)
{
    m_jobs.start(tr("Writing the ticket…"), [this, nodes, known = m_session.reportData()](
                                                const Progress& progress) {
        ReportData reportData = known;
        QStringList tickets;
        for (const Node node : nodes) {
            if (reportData.study.analyses.front()->finding(node)) {
                reportData.testFindings(progress);
            }
            tickets << reportData.ticket(0, node, progress.part(1, 1));
        }
        return [this, text = tickets.join(u'\n')] {
            QApplication::clipboard()->setText(text);
            showStatus(m_widget, tr("Copied a ticket in Markdown. Paste it into your tracker."));
        };
    });
}

void TermActions::askForTarget(const Edit& edit, const QString& label)
{
    const auto analysis = m_session.analysis();
    QHash<QString, Node> targets;
    for (Node node = 0; node < analysis->dag.size(); ++node) {
        if (edit.allowsTarget(analysis->dag, node)) {
            targets.insert(withoutControls(u"%1 (%2)"_s.arg(toQString(analysis->term(node).label()),
                                                            toQString(analysis->term(node).id))),
                           node);
        }
    }
    QStringList choices = targets.keys();
    std::ranges::sort(choices, {},
                      [](const QString& text) { return std::pair(text.size(), text); });

    QInputDialog* dialog = textDialog(m_widget, "editTarget", tr("What If?"), label);
    auto* completer = new QCompleter(choices, dialog);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    auto* line = dialog->findChild<QLineEdit*>();
    line->setCompleter(completer);
    line->setPlaceholderText(tr("Part of a name, or an id"));
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& text) {
        const Node target = targets.value(
            text,
            analysis->dag.node(analysis->ontology->resolve(text.trimmed().toStdString()).term));
        if (analysis == m_session.analysis() && edit.allowsTarget(analysis->dag, target)) {
            preview({edit.kind, edit.node, target});
        } else {
            Q_EMIT m_jobs.failed(tr("“%1” cannot take that place. Choose one of the terms that are "
                                    "offered as you type.")
                                     .arg(text));
        }
    });
    dialog->open();
}

void TermActions::preview(const Edit& edit)
{
    m_jobs.start(tr("Trying it out…"),
                 [this, edit, result = m_session.sharedResult()](const Progress& progress) {
                     const auto& analysis = result->study.analyses.front();
                     const EditPreview outcome = explainingErrors(result->inputs, [&] {
                         return previewEdit(result->study, analysis, edit, progress);
                     });
                     return [this, report = PreviewReport::report(outcome),
                             warnings = withoutFolders(result->warnings, result->inputs),
                             record = ExportRecord::text(result->inputs, *outcome.before)] {
                         showPreview(m_widget, report, warnings, record);
                     };
                 });
}

} // namespace termfield
