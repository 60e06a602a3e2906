// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/workbench/report_page.h"

#include "model/io/text.h"
#include "model/qt/analysis_tables.h"
#include "model/qt/import_report.h"
#include "model/qt/sentences.h"
#include "model/qt/study_report.h"
#include "model/qt/study_warnings.h"
#include "model/qt/table_export.h"
#include "model/qt/workbench/command_text.h"
#include "model/qt/workbench/export_record.h"
#include "model/qt/workbench/finding_tables.h"
#include "views/explore/explore_figures.h"
#include "views/plot/figure_export.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextDocument>

namespace termfield {
namespace {

constexpr int pictureWidth = 560;

QString element(QStringView name, const QString& plainText)
{
    return u"<%1>%2</%1>\n"_s.arg(name, withoutControls(plainText).toHtmlEscaped());
}

QString tableHtml(const Table& table, std::initializer_list<const char*> keys)
{
    QString html =
        u"<table class='list' width='100%' cellspacing='0' cellpadding='3'><thead><tr>"_s;
    const auto cell = [](QStringView name, const Column& column, const QString& text) {
        return u"<%1 align='%2' valign='top'>%3</%1>"_s.arg(
            name, column.kind == Column::Kind::Text ? u"left" : u"right", text.toHtmlEscaped());
    };
    for (const char* key : keys) {
        html += cell(u"th", table.column(key), table.column(key).title);
    }
    html += u"</tr></thead>\n";
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        html += row % 2 == 0 ? u"<tr bgcolor='#f2f4f5'>" : u"<tr>";
        for (const char* key : keys) {
            html += cell(u"td", table.column(key), table.column(key).display(row));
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

QStringList ReportPage::suffixes()
{
    return {u"html"_s, u"pdf"_s, u"md"_s};
}

std::vector<QImage> ReportPage::drawFigures(const Dossier& dossier, std::size_t analysis)
{
    std::vector<QImage> pictures;
    for (const ExploreFigure kind : {ExploreFigure::Usage, ExploreFigure::Icicle,
                                     ExploreFigure::Volcano, ExploreFigure::Zipf}) {
        const auto figure = std::make_shared<Figure>(
            makeExploreFigure(kind, dossier.study.analyses[analysis], dossier.inputs));
        if (figure->emptyMessage.isEmpty()) {
            pictures.push_back(renderImage(homeState(figure), {{165, 105}, 192}));
            pictures.back().setText(u"Title"_s, figure->title);
        }
    }
    return pictures;
}

QString ReportPage::section(const Dossier& dossier, std::size_t index,
                            const std::vector<QImage>& pictures)
{
    const auto& analysis = dossier.study.analyses[index];
    QString html = element(u"h2", Sentences::scopeName(*analysis)) +
                   element(u"p", Sentences::findingsSummary(*analysis));
    if (!analysis->subtrees.findings.empty()) {
        Table findings = AnalysisTables::findings(analysis);
        findings.append(FindingTables::robustnessColumns(dossier.robustness[index]));
        findings.append(FindingTables::noteColumns(analysis, dossier.notes));
        std::ranges::find(findings.columns, "id", &Column::key)->title = tr("Id");
        html +=
            tableHtml(findings, {"rank", "id", "summary", "log10_p", "without_electronic",
                                 "without_largest_source", "status"}) +
            element(u"p", tr("“No IEA” and “No top source” say whether a finding survives a refit "
                             "without electronic annotations, and without the source of most of "
                             "its rows. A dash means that there was nothing to leave out."));
    }
    for (const QImage& picture : pictures) {
        // Off the GUI thread, QTextDocument does not scale the height along with the width.
        const int height = qRound(1.0 * pictureWidth * picture.height() / picture.width());
        html += u"<p><img width='%1' height='%2' alt=\"%3\" src='data:image/png;base64,%4'></p>\n"_s
                    .arg(QString::number(pictureWidth), QString::number(height),
                         picture.text(u"Title"_s).toHtmlEscaped(),
                         QString::fromLatin1(encodePng(picture).toBase64()));
    }
    if (const Table violations = FindingTables::violations(analysis); violations.rowCount > 0) {
        html += element(u"h3", tr("Masked terms that annotations use")) +
                tableHtml(violations, {"id", "name", "count", "mask"});
    }
    return html + reportAsHtml(StudyReport::analysis(*analysis));
}

QString ReportPage::html(const Dossier& dossier, const Pictures& pictures)
{
    const Analysis& first = *dossier.study.analyses.front();
    const QString title =
        tr("How the ontology %1 is used")
            .arg(withoutControls(QFileInfo(dossier.inputs.ontologyFile.name).fileName()));
    ReportSection options = ExportRecord::options(first);
    if (dossier.study.analyses.size() > 1) {
        // The scope and the fit differ, and stand in each namespace's own section.
        options.rows = {options.rows.begin() + 1, options.rows.end() - 1};
    }
    QString body = element(u"h1", title) +
                   listHtml(u"ul", linesOf(ExportRecord::files(dossier.inputs)) + linesOf(options));
    if (const QStringList warnings = exportedWarnings(dossier.inputs, dossier.study);
        !warnings.isEmpty()) {
        body += element(u"h2", tr("Warnings")) + listHtml(u"ul", warnings);
    }
    for (std::size_t index = 0; index < dossier.study.analyses.size(); ++index) {
        body += section(dossier, index, pictures[index]);
    }
    if (!dossier.notes.empty()) {
        body += element(u"h2", tr("Notes")) +
                tableHtml(FindingTables::notes(dossier.study.analyses.front(), dossier.notes),
                          {"id", "name", "status", "note"});
    }
    body += element(u"h2", tr("Input")) + reportAsHtml({ImportReport::rows(dossier.study)});
    body += element(u"h2", tr("Methods")) + element(u"p", Dossier::methods(first)) +
            listHtml(u"ol", Dossier::citations());
    const ShellCommand command =
        CommandText::analyze(dossier.inputs, first.options, CommandText::Paths::NamesOnly,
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

QByteArray ReportPage::pdf(const QString& html)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QTextDocument document;
    QFont font(u"Liberation Sans"_s, 9);
    document.setDefaultFont(font);
    document.setHtml(html);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setCreator(u"Termfield "_s + QCoreApplication::applicationVersion());
    document.print(&writer);
    return buffer.data();
}

QByteArray ReportPage::content(const Dossier& dossier, const Pictures& pictures,
                               const QString& suffix)
{
    if (suffix != u"md") {
        return suffix == u"pdf" ? pdf(html(dossier, pictures)) : html(dossier, pictures).toUtf8();
    }
    QStringList tickets;
    for (std::size_t index = 0; index < dossier.study.analyses.size(); ++index) {
        for (const Finding& finding : dossier.study.analyses[index]->subtrees.findings) {
            tickets << dossier.ticket(index, finding.node);
        }
    }
    // Each ticket stands alone, and so has the warnings already.
    const QString text = warningsMarkdown(
        tickets.isEmpty() ? exportedWarnings(dossier.inputs, dossier.study) : QStringList());
    for (const auto& analysis : dossier.study.analyses) {
        if (analysis->subtrees.findings.empty()) {
            tickets << escapedForMarkdown(tr("%1: %2").arg(Sentences::scopeName(*analysis),
                                                           Sentences::findingsSummary(*analysis))) +
                           u'\n';
        }
    }
    return (text + tickets.join(u'\n')).toUtf8();
}

} // namespace termfield
