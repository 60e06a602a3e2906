// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/report_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/finding_context.h"
#include "model/results/analysis_tables.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/diff_tables.h"
#include "model/results/curation/export_record.h"
#include "model/results/curation/finding_checks.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/html_page.h"
#include "model/results/curation/worklist.h"
#include "model/results/import_report.h"
#include "model/results/sentences.h"
#include "model/results/study_report.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// ReportWriter adds the parts of a report to its page.
class ReportWriter
{
    Q_DECLARE_TR_FUNCTIONS(ReportWriter)

public:
    explicit ReportWriter(const ReportData& reportData);

    void addSummary();
    void addWorklist();
    void addChanges();
    void addAnalysis(std::size_t index, const std::vector<ReportPage::Picture>& pictures);
    void addAppendix();
    QString html() const;

private:
    QString summaryOf(std::size_t index) const;

    const ReportData& m_data;
    const Study& m_study;
    std::vector<std::vector<Worklist>> m_worklists; ///< By analysis.
    QLocale m_locale = fileLocale();
    HtmlPage m_page;
};

ReportWriter::ReportWriter(const ReportData& reportData)
    : m_data(reportData), m_study(reportData.study)
{
    for (std::size_t index = 0; index < m_study.analyses.size(); ++index) {
        const auto analyses = std::make_shared<const SetAnalyses>(m_study, index);
        std::vector<Worklist>& lists = m_worklists.emplace_back();
        for (const CandidateList& list : CandidateList::all()) {
            lists.emplace_back(list, analyses, m_data.notes);
        }
    }
}

QString ReportWriter::summaryOf(std::size_t index) const
{
    const Analysis& analysis = *m_study.analyses[index];
    QStringList sentences{tr("%1: %2 of its %3 terms are used directly.")
                              .arg(Sentences::scopeName(analysis),
                                   countText(analysis.usedTerms(), m_locale),
                                   countText(analysis.dag.size(), m_locale)),
                          Sentences::findingsSummary(analysis, m_locale)};
    if (const auto listed = listedFindings(analysis); !listed.empty()) {
        sentences << tr("The first is %1.")
                         .arg(Sentences::finding(
                             analysis, analysis.subtrees.findings[listed.front().index], m_locale));
    }
    return sentences.join(u' ');
}

void ReportWriter::addSummary()
{
    m_page.addHeading(2, tr("Summary"));
    if (m_study.pool) {
        QStringList names;
        std::ranges::transform(m_study.sets, std::back_inserter(names),
                               [](const auto& set) { return excerpt(set->name()); });
        m_page.addParagraph(
            tr("The sets are %1. The findings are those of “%2”, and the worklist draws on all.")
                .arg(names.join(u", "), excerpt(m_study.name())));
    }
    QStringList lines;
    for (std::size_t index = 0; index < m_study.analyses.size(); ++index) {
        lines << summaryOf(index);
    }
    for (const auto& change : m_data.changes) {
        lines << tr("%1, against the baseline. %2")
                     .arg(Sentences::scopeName(*change->after),
                          DiffTables::summary(*change, m_locale));
    }
    m_page.addList(lines);
    m_page.addParagraph(Sentences::speciesCaveat(m_study));
    if (const QStringList warnings = exportedWarnings(m_data.inputs, m_study);
        !warnings.isEmpty()) {
        m_page.addHeading(3, tr("Warnings"));
        m_page.addList(warnings);
    }
}

void ReportWriter::addWorklist()
{
    constexpr std::size_t mostUndecided = 10;
    m_page.addHeading(2, tr("Worklist"));
    m_page.addParagraph(tr("Each list has its first %1 items, and all that have a decision or a "
                           "note. Dismissed items are left out.")
                            .arg(mostUndecided));
    for (std::size_t index = 0; index < m_worklists.size(); ++index) {
        for (const Worklist& worklist : m_worklists[index]) {
            const CandidateList& list = worklist.list();
            std::vector<std::uint32_t> items = worklist.items();
            const std::size_t all = items.size();
            if (all == 0) {
                continue;
            }
            const std::uint32_t last =
                items[std::min(all, list.isAlwaysReported() ? all : mostUndecided) - 1];
            std::erase_if(
                items, [&](std::uint32_t item) { return item > last && !worklist.hasNotes(item); });
            const Table table = worklist.table(items);
            std::vector<std::string> keys{"id", "name", "set", "reasons", "status", "note"};
            const bool hasNotes = std::ranges::any_of(
                items, [&](std::uint32_t item) { return !worklist.note(item).isBlank(); });
            std::erase_if(keys, [&](const std::string& key) {
                return !(hasNotes ? table : worklist.candidates()).hasColumn(key);
            });
            m_page.addHeading(
                3, tr("%1: %2").arg(list.isAlwaysReported() ? list.reportHeading : list.title,
                                    Sentences::scopeName(*m_study.analyses[index])));
            m_page.addParagraph(list.summary.arg(countText(all, m_locale)));
            m_page.addTable(table, keys);
        }
    }
}

void ReportWriter::addChanges()
{
    for (const auto& change : m_data.changes) {
        m_page.addHeading(
            2, tr("Changes since the baseline: %1").arg(Sentences::scopeName(*change->after)));
        m_page.addParagraph(DiffTables::summary(*change, m_locale));
        const Table findings = DiffTables::findings(change);
        std::vector<std::uint32_t> rows = findings.allRows();
        std::erase_if(rows, [&](std::uint32_t row) {
            return change->findings[row].status > AnalysisDiff::Status::Vanished;
        });
        m_page.addTable(findings.withRows(rows), {"status", "id", "name", "due_to_ontology",
                                                  "due_to_annotations", "remark", "edits"});
        m_page.addTable(DiffTables::hitRates(change));
    }
}

void ReportWriter::addAnalysis(std::size_t index, const std::vector<ReportPage::Picture>& pictures)
{
    const auto& analysis = m_study.analyses[index];
    m_page.addHeading(2, Sentences::scopeName(*analysis));
    m_page.addParagraph(Sentences::findingsSummary(*analysis, m_locale));
    if (!analysis->subtrees.findings.empty()) {
        Table findings = AnalysisTables::findings(analysis);
        findings.append(FindingTables::contextColumns(m_study, index));
        findings.append(FindingChecks::columns(m_data.robustness[index]));
        findings.append(FindingTables::noteColumns(analysis, m_data.notes));
        std::ranges::find(findings.columns, "id", &Column::key)->title = tr("Id");
        findings = FindingTables::listed(findings, analysis);
        std::vector<std::string> keys{"id", "summary", "why", "log10_p"};
        std::ranges::transform(FindingChecks::all(), std::back_inserter(keys), &FindingCheck::key);
        keys.emplace_back("status");
        for (const auto& [scale, title] :
             {std::pair(u"local", tr("Local findings")), std::pair(u"broad", tr("Broad trends"))}) {
            std::vector<std::uint32_t> rows = findings.allRows();
            std::erase_if(rows, [&, wanted = scale](std::uint32_t row) {
                return findings.column("scale").text(row) != wanted;
            });
            if (!rows.empty()) {
                m_page.addHeading(3, title);
                m_page.addTable(findings.withRows(rows), keys);
            }
        }
        m_page.addParagraph(FindingChecks::legend());
    }
    for (const auto& [title, pixels, png] : pictures) {
        m_page.addPicture(title, pixels, png);
    }
    m_page.addReport(StudyReport::analysis(*analysis, m_locale));
}

void ReportWriter::addAppendix()
{
    const Analysis& first = *m_study.analyses.front();
    if (!m_data.notes.empty()) {
        m_page.addHeading(2, tr("Notes"));
        m_page.addTable(FindingTables::notes(m_study.analyses, m_data.notes),
                        {"id", "name", "now", "status", "note"});
    }
    m_page.addHeading(2, tr("Input"));
    m_page.addReport({ImportReport::rows(m_study, m_locale)});
    m_page.addHeading(2, tr("Methods"));
    m_page.addParagraph(ReportData::methods(m_study));
    m_page.addList(ReportData::citations(), true);

    m_page.addHeading(2, tr("How this was made"));
    const ShellCommand command =
        CommandText::analyze(m_data.inputs, first.options, CommandText::Paths::NamesOnly,
                             u"report"_s, {u"--output"_s, u"report.html"_s});
    if (!command.obstacles.isEmpty()) {
        m_page.addParagraph(command.explanation());
    } else if (!command.isEmpty()) {
        m_page.addParagraph(m_data.baseline
                                ? tr("To make it again, but for the notes and the comparison:")
                                : tr("To make it again, but for the notes:"));
        m_page.addCode(command.line);
    }
    ReportSection options = ExportRecord::options(first);
    if (m_study.analyses.size() > 1) {
        // The scope and the fit differ, and stand in each namespace's own section.
        options.rows = {options.rows.begin() + 1, options.rows.end() - 1};
    }
    m_page.addList(linesOf(options) + linesOf(ExportRecord::files(m_data.inputs)));
    if (m_data.baseline) {
        m_page.addParagraph(tr("The baseline:"));
        m_page.addList(linesOf(ExportRecord::files(m_data.baseline->inputs)));
    }
}

QString ReportWriter::html() const
{
    return m_page.render(tr("How the ontology %1 is used")
                             .arg(QFileInfo(m_data.inputs.ontologyFile.name).fileName()));
}

} // namespace

QString ReportPage::html(const ReportData& reportData, const Pictures& pictures)
{
    ReportWriter writer(reportData);
    writer.addSummary();
    writer.addWorklist();
    writer.addChanges();
    for (std::size_t index = 0; index < reportData.study.analyses.size(); ++index) {
        writer.addAnalysis(index, pictures[index]);
    }
    writer.addAppendix();
    return writer.html();
}

QString ReportPage::markdown(const ReportData& reportData)
{
    QStringList tickets;
    for (std::size_t index = 0; index < reportData.study.analyses.size(); ++index) {
        for (const Finding& finding : reportData.study.analyses[index]->subtrees.findings) {
            tickets << reportData.ticket(index, finding.node);
        }
    }
    // A ticket has only the warnings that bear on it.
    const QString text = warningsMarkdown(exportedWarnings(reportData.inputs, reportData.study));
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
