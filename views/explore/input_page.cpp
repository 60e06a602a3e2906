// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/input_page.h"

#include "model/core/strings.h"
#include "model/results/curation/rejected_rows.h"
#include "model/results/import_report.h"
#include "model/results/study_warnings.h"
#include "model/support/analysis_error.h"
#include "views/common/file_dialogs.h"
#include "views/common/report_view.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QFileInfo>
#include <QMenu>

namespace termfield {

InputPage::InputPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_report(new ReportView("inputReport", tr("Input"))),
      m_reconsider(
          pushButton("reconsider", tr("Read It Differently…"),
                     tr("Choose again which columns of a table, or which species, to read."), this,
                     &InputPage::chooseFileToReconsider)),
      m_addImports(pushButton(
          "addImports", tr("Add Imports…"),
          tr("Read local copies of the ontology's imports into it. Nothing is ever downloaded."),
          this, &InputPage::askForImports)),
      m_removeImports(pushButton("removeImports", tr("Remove Imports"),
                                 tr("Read the ontology's own file alone again."), this,
                                 [this] { m_session.setImports({}); }))
{

    QLayout* buttons =
        hbox({pushButton("rejectedRows", tr("Rejected Rows…"),
                         tr("Every row with an unknown or obsolete term, and every malformed one."),
                         this, &InputPage::showRejectedRows),
              m_reconsider, m_addImports, m_removeImports, spacer()},
             {QMargins(4, 4, 4, 4), 4});
    setLayout(vbox({buttons, {m_report, 1}}, flush));

    connect(&session, &Session::resultChanged, this, &InputPage::showResult);
    connect(&session, &Session::opened, this, [this] {
        m_report->moveCursor(QTextCursor::Start);
        if (const Study& study = m_session.result().study; study.tally.rows.read > 0) {
            showStatus(this, ImportReport::oneLine(study));
        }
    });
}

std::vector<ReadingQuestion> InputPage::questions() const
{

    Inputs inputs = m_session.result().inputs;
    // Classes are read in one way only.
    inputs.classFile.reset();
    std::vector<ReadingQuestion> open;
    for (const SourceFile& file : inputs.files()) {
        if (file.question) {
            open.push_back(*file.question);
        }
    }
    return open;
}

void InputPage::showResult()
{
    const RunResult& result = m_session.result();

    Report report{ImportReport::files(result.inputs)};
    if (!result.inputs.annotationFiles.empty()) {
        report.insert(report.end(),
                      {ImportReport::rows(result.study), ImportReport::examples(result.study)});
    }
    std::erase_if(report, [](const ReportSection& section) { return section.rows.empty(); });
    m_report->replaceHtml(listAsHtml(tr("Warnings"), result.warnings) + reportAsHtml(report));
    m_reconsider->setEnabled(!questions().empty());
    m_addImports->setEnabled(!result.inputs.paths().contains(QString()));
    m_removeImports->setVisible(!result.inputs.importFiles.empty());
}

void InputPage::showRejectedRows()
{
    // As a child of this page, its export carries the record of the files.
    if (const Inputs& inputs = m_session.result().inputs;
        inputs.dataset.annotations->readingFilter()) {
        Q_EMIT m_session.jobs().failed(
            analysisErrorMessage(AnalysisError(AnalysisError::Kind::RowsNotKept), inputs));
        return;
    }
    QDialog* dialog = named(new QDialog(this), "rejectedDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rejected Rows"));
    auto* panel = new TablePanel("rejected", "text");
    const Table rows = rejectedRows(m_session.result().study);
    panel->setTable(
        rows, tr("%Ln row(s) could not be counted.", nullptr, static_cast<int>(rows.rowCount)));
    dialog->setLayout(vbox({panel, dialogButtons(dialog, QDialogButtonBox::Close)}));
    disableAutoDefault(*dialog);
    dialog->resize(960, 520);
    dialog->open();
}

void InputPage::chooseFileToReconsider()
{
    const std::vector<ReadingQuestion> open = questions();
    if (open.size() == 1) {
        m_session.reconsider(open.front());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ReadingQuestion& question : open) {
        menu->addAction(withoutMnemonics(QFileInfo(question.path).fileName()), this,
                        [this, question] { m_session.reconsider(question); });
    }
    menu->popup(m_reconsider->mapToGlobal(m_reconsider->rect().bottomLeft()));
}

void InputPage::askForImports()
{
    if (!m_addImports->isEnabled()) {
        showStatus(this, tr("Simulated data come from no file, so nothing can be imported."));
        return;
    }
    FileDialogs::askToOpen(this, tr("Add Local Copies of the Ontology's Imports"), Choose::Files,
                           [this](const QStringList& paths) {
                               m_session.setImports(m_session.result().inputs.choices.importPaths +
                                                    paths);
                           });
}

} // namespace termfield
