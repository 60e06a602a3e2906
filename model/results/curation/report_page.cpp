// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/report_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/analysis_tables.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/candidate_lists.h"
#include "model/results/curation/export_record.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/import_report.h"
#include "model/results/sentences.h"
#include "model/results/study_report.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"

#include <QFileInfo>

namespace termfield {
namespace {

constexpr int pictureWidth = 560;

QString element(QStringView name, const QString& plainText)
{
    return u"<%1>%2</%1>\n"_s.arg(name, withoutControls(plainText).toHtmlEscaped());
}

QString tableHtml(const Table& table, const std::vector<std::string>& keys)
{
    QString html =
        u"<table class='list' width='100%' cellspacing='0' cellpadding='3'><thead><tr>"_s;
    const auto cell = [](QStringView name, const Column& column, const QString& text) {
        return u"<%1 align='%2' valign='top'>%3</%1>"_s.arg(
            name, column.kind == Column::Kind::Text ? u"left" : u"right", text.toHtmlEscaped());
    };
    for (const std::string& key : keys) {
        html += cell(u"th", table.column(key), table.column(key).title);
    }
    html += u"</tr></thead>\n";
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        html += row % 2 == 0 ? u"<tr bgcolor='#f2f4f5'>" : u"<tr>";
        for (const std::string& key : keys) {
            html += cell(u"td", table.column(key), table.column(key).display(row, fileLocale()));
        }
        html += u"</tr>\n";
    }
    return html + u"</table>\n"_s;
}

QString listHtml(QStringView name, const QStringList& items)
{
    QString html;
    for (const QString& item : items) {
        html += element(u"li", item);
    }
    return u"<%1>%2</%1>\n"_s.arg(name, html);
}

} // namespace

QString ReportPage::section(const ReportData& reportData, std::size_t index,
                            const std::vector<Picture>& pictures)
{
    const auto& analysis = reportData.study.analyses[index];
    QString html = element(u"h2", Sentences::scopeName(*analysis)) +
                   element(u"p", Sentences::findingsSummary(*analysis, fileLocale()));
    if (!analysis->subtrees.findings.empty()) {
        Table findings = AnalysisTables::findings(analysis);
        findings.append(FindingChecks::columns(reportData.robustness[index]));
        findings.append(FindingTables::noteColumns(analysis, reportData.notes));
        std::ranges::find(findings.columns, "id", &Column::key)->title = tr("Id");
        std::vector<std::string> keys{"rank", "id", "summary", "log10_p"};
        std::ranges::transform(FindingChecks::all(), std::back_inserter(keys), &FindingCheck::key);
        keys.emplace_back("status");
        html += tableHtml(findings, keys) + element(u"p", FindingChecks::legend());
    }
    for (const Picture& picture : pictures) {
        // Off the GUI thread, QTextDocument does not scale the height along with the width.
        const int height =
            qRound(1.0 * pictureWidth * picture.pixels.height() / picture.pixels.width());
        html +=
            u"<p><img width='%1' height='%2' alt=\"%3\" src='data:image/png;base64,%4'></p>\n"_s
                .arg(QString::number(pictureWidth), QString::number(height),
                     picture.title.toHtmlEscaped(), QString::fromLatin1(picture.png.toBase64()));
    }
    for (const CandidateList& list : CandidateList::all()) {
        if (const Table table = list.isAlwaysReported() ? list.table(analysis) : Table();
            table.rowCount > 0) {
            std::vector<std::string> keys;
            std::ranges::transform(table.columns, std::back_inserter(keys), &Column::key);
            html += element(u"h3", list.reportHeading) + tableHtml(table, keys);
        }
    }
    return html + reportAsHtml(StudyReport::analysis(*analysis, fileLocale()));
}

QString ReportPage::html(const ReportData& reportData, const Pictures& pictures)
{
    const Analysis& first = *reportData.study.analyses.front();
    const QString title =
        tr("How the ontology %1 is used")
            .arg(withoutControls(QFileInfo(reportData.inputs.ontologyFile.name).fileName()));
    ReportSection options = ExportRecord::options(first);
    if (reportData.study.analyses.size() > 1) {
        // The scope and the fit differ, and stand in each namespace's own section.
        options.rows = {options.rows.begin() + 1, options.rows.end() - 1};
    }
    QString body =
        element(u"h1", title) +
        listHtml(u"ul", linesOf(ExportRecord::files(reportData.inputs)) + linesOf(options));
    if (const QStringList warnings = exportedWarnings(reportData.inputs, reportData.study);
        !warnings.isEmpty()) {
        body += element(u"h2", tr("Warnings")) + listHtml(u"ul", warnings);
    }
    for (std::size_t index = 0; index < reportData.study.analyses.size(); ++index) {
        body += section(reportData, index, pictures[index]);
    }
    if (!reportData.notes.empty()) {
        body += element(u"h2", tr("Notes")) +
                tableHtml(FindingTables::notes(reportData.study.analyses.front(), reportData.notes),
                          {"id", "name", "status", "note"});
    }
    body += element(u"h2", tr("Input")) +
            reportAsHtml({ImportReport::rows(reportData.study, fileLocale())});
    body += element(u"h2", tr("Methods")) + element(u"p", ReportData::methods(first)) +
            listHtml(u"ol", ReportData::citations());
    const ShellCommand command =
        CommandText::analyze(reportData.inputs, first.options, CommandText::Paths::NamesOnly,
                             u"report"_s, {u"--output"_s, u"report.html"_s});
    if (!command.obstacles.isEmpty()) {
        body += element(u"p", command.explanation());
    } else if (!command.isEmpty()) {
        body += element(u"p", tr("To make it again, but for the notes:")) + u"<p>"_s +
                element(u"code", command.line) + u"</p>"_s;
    }
    return u"<!DOCTYPE html>\n<html><head><meta charset='utf-8'>\n"
           "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src "
           "data:; style-src 'unsafe-inline'\">\n"
           "<style>body{font-family:Arial,'Liberation Sans',sans-serif;color:#202428;"
           "max-width:56em;margin:auto;overflow-wrap:break-word}"
           ".quiet{color:#555a60}img{max-width:100%;height:auto}</style>\n"_s +
           element(u"title", title) + u"</head><body>\n"_s + body + u"</body></html>\n"_s;
}

QString ReportPage::markdown(const ReportData& reportData)
{
    QStringList tickets;
    for (std::size_t index = 0; index < reportData.study.analyses.size(); ++index) {
        for (const Finding& finding : reportData.study.analyses[index]->subtrees.findings) {
            tickets << reportData.ticket(index, finding.node);
        }
    }
    // Each ticket stands alone, and so has the warnings already.
    const QString text = warningsMarkdown(
        tickets.isEmpty() ? exportedWarnings(reportData.inputs, reportData.study) : QStringList());
    for (const auto& analysis : reportData.study.analyses) {
        if (analysis->subtrees.findings.empty()) {
            tickets << escapedForMarkdown(
                           tr("%1: %2").arg(Sentences::scopeName(*analysis),
                                            Sentences::findingsSummary(*analysis, fileLocale()))) +
                           u'\n';
        }
    }
    return text + tickets.join(u'\n');
}

} // namespace termfield
