// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/report_data.h"

#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/export_record.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/curation/origin_tables.h"
#include "model/results/sentences.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"
#include "model/settings/restrictions.h"

namespace termfield {
namespace {

QString firstRows(const QString& title, const Table& table, std::size_t shown = 5)
{
    std::vector<std::uint32_t> rows = table.allRows();
    rows.resize(std::min(rows.size(), shown));
    const QString heading = table.rowCount > shown
                                ? ReportData::tr("%1, the first %2 of %3")
                                      .arg(title, countText(shown, fileLocale()),
                                           countText(table.rowCount, fileLocale()))
                                : title;
    return u"**%1**\n\n%2"_s.arg(heading, QString::fromUtf8(tableMarkdown(table, rows)).trimmed());
}

QString noteBlock(const Note& note)
{
    QString block = u"**%1** %2"_s.arg(ReportData::tr("Status:"), Note::title(note.status));
    for (const QString& line : note.text.split(u'\n', Qt::SkipEmptyParts)) {
        block += u"\n\n> "_s + escapedForMarkdown(line);
    }
    return block;
}

QString recordBlock(const Inputs& inputs, const Analysis& analysis, const QStringList& flags)
{
    QString block = u"**%1**\n"_s.arg(ReportData::tr("How this was made, with Termfield %1")
                                          .arg(QCoreApplication::applicationVersion()));
    for (const QString& line :
         linesOf(ExportRecord::files(inputs)) + linesOf(ExportRecord::options(analysis))) {
        block += u"\n- "_s + escapedForMarkdown(line);
    }
    const QString command = CommandText::analyze(
        inputs, analysis.options, CommandText::Paths::NamesOnly, u"analyze"_s, flags);
    return command.isEmpty() ? block : block + u"\n\n```sh\n"_s + command + u"\n```"_s;
}

} // namespace

void ReportData::testFindings(const Progress& progress)
{
    const double count = study.analyses.size();
    for (std::size_t index = robustness.size(); index < study.analyses.size(); ++index) {
        robustness.push_back(testRobustness(study, *study.analyses[index],
                                            progress.part(index / count, (index + 1) / count)));
    }
}

void ReportData::coverEverything(const Progress& progress)
{
    AnalysisOptions options = study.analyses.front()->options;
    options.objects = study.givenObjects;
    const Inputs* analysed = &inputs;
    try {
        if (options.nameSpace && !options.root &&
            !separateNamespaces(*inputs.dataset.ontology).empty()) {
            options.nameSpace.reset();
            study = runStudy(inputs.dataset, options, progress.part(0, 0.5));
            robustness.clear();
        }
        if (!baseline) {
            return;
        }
        analysed = &baseline->inputs;
        const Study earlier = runStudy(
            analysed->dataset, baselineOptions(options, baseline->options, analysed->dataset),
            progress.part(0.5, 1));
        for (const auto& later : study.analyses) {
            if (const auto before = counterpartIn(earlier, study, *later)) {
                changes.push_back(std::make_shared<const AnalysisDiff>(
                    compareAnalyses(earlier, before, study, later, progress.part(1, 1))));
            }
        }
    } catch (const AnalysisError& error) {
        throw Failure(analysisErrorMessage(error, *analysed));
    }
}

QString ReportData::framedTicket(std::size_t index, const QString& body, const WarningScope& scope,
                                 const QStringList& flags) const
{
    // The heading comes first, so that the ticket says what it is about.
    return body.section(u"\n\n"_s, 0, 0) + u"\n\n"_s +
           warningsMarkdown(exportedWarnings(inputs, study, &scope)) + body.section(u"\n\n"_s, 1) +
           u"\n\n"_s + recordBlock(inputs, *study.analyses[index], flags) + u'\n';
}

QString ReportData::ticket(std::size_t index, Node node, const Progress& progress) const
{
    const Analysis& analysis = *study.analyses[index];
    QStringList blocks{
        u"### %1 (%2)"_s.arg(escapedForMarkdown(Sentences::termLabel(analysis, node)),
                             escapedForMarkdown(toQString(analysis.term(node).id)))};
    const SubtreeTotals& totals = analysis.totals[node];
    if (const Finding* finding = analysis.finding(node)) {
        blocks << escapedForMarkdown(tr("%1 (p = %2). Terms in use: %4 of %3. Annotations: %5.")
                                         .arg(Sentences::finding(analysis, *finding, fileLocale()),
                                              pValueText(finding->test.log10P(), fileLocale()),
                                              countText(totals.terms, fileLocale()),
                                              countText(totals.usedTerms, fileLocale()),
                                              countText(totals.annotations, fileLocale())))
               << escapedForMarkdown(FindingChecks::sentences(
                      robustness[index][finding - analysis.subtrees.findings.data()],
                      fileLocale()));
        if (const QString why = FindingTables::contextColumns(study, index)
                                    .front()
                                    .text(finding - analysis.subtrees.findings.data());
            !why.isEmpty()) {
            blocks << escapedForMarkdown(why);
        }
    } else {
        blocks << escapedForMarkdown((Sentences::term(analysis, node, fileLocale()) + u' ' +
                                      Sentences::subtree(analysis, node, fileLocale()))
                                         .trimmed());
    }
    if (const Note note = noteOn(notes, *analysis.ontology, analysis.dag.term(node));
        !note.isBlank()) {
        blocks << noteBlock(note);
    }
    const auto origin = std::make_shared<const Origin>(
        traceOrigin(study, study.analyses[index], node, true, progress));
    if (origin->contributions.size() > 1) {
        blocks << firstRows(tr("Terms that contribute most"), OriginTables::contributions(origin));
    }
    for (const Facet& facet : OriginTables::explainingFacets(*origin)) {
        const QString title = tr("Rows by %1").arg(escapedForMarkdown(Restrictions::title(facet)));
        const auto& groups = origin->groups(facet);
        if (groups.size() > 1 ||
            (!groups.empty() &&
             !valuesOf(*origin->annotations, facet)[groups.front().value].empty())) {
            blocks << firstRows(title, OriginTables::groups(origin, facet));
        }
    }
    if (origin->bySet.size() > 1) {
        blocks << firstRows(tr("Rows by set"), OriginTables::sets(origin), origin->bySet.size());
    }
    if (!origin->qualifyingRows.empty()) {
        blocks << firstRows(tr("Qualifying uses"), OriginTables::qualifyingRows(origin));
    }
    constexpr std::size_t mostRows = 25;
    // So few rows are best judged one by one.
    if (!origin->rows.empty() && origin->rows.size() <= mostRows) {
        Table rows = OriginTables::rows(origin);
        std::erase_if(rows.columns, [](const Column& column) { return column.key == "file"; });
        blocks << firstRows(tr("The rows"), rows, mostRows);
    }
    WarningScope scope;
    scope.add(study.analyses[index], node, study.name());
    return framedTicket(index, blocks.join(u"\n\n"), scope);
}

QString ReportData::methods(const Study& study)
{
    const Analysis& analysis = *study.analyses.front();
    QStringList additions;
    if (study.pool) {
        additions << tr("Each annotation set was fitted on its own, and so was their pool.");
    }
    if (std::ranges::any_of(study.analyses,
                            [](const auto& one) { return one->applicable != nullptr; })) {
        additions << tr(
            "Terms that taxon constraints rule out for a set were pruned from its graph.");
    }
    if (analysis.options.model == ModelKind::RandomField &&
        std::ranges::any_of(study.analyses,
                            [](const auto& one) { return !one->covariates.empty(); })) {
        additions << tr("The log-odds were adjusted for the age of terms.");
    }
    const std::map<PriorKind, QString> priors{
        {PriorKind::Uniform, tr("the share of the ontology's leaves that lie under it")},
        {PriorKind::Annotations, tr("leaf weights estimated from the annotations")},
        {PriorKind::Classes, tr("the known classes of the objects")}};
    return tr("Direct annotations were counted once for each object and term, without negated "
              "rows. The counts were fitted by maximum likelihood to the lattice-gas model of "
              "Hoyle and Brass [1], with the chance that a term applies taken from %1. %2 Each "
              "subtree was tested for a common shift in log-odds by a likelihood ratio test, at α "
              "= %3 divided by the number of terms. Findings were taken strongest first, and each "
              "one's shift was applied and the overall level was fitted again before the next was "
              "chosen. Masked terms stayed in the "
              "graph and left the fit. %5 The power law of "
              "the counts was fitted as in [2]. The random field and the subtree tests are "
              "additions of Termfield %4, and not part of [1].")
        .arg(priors.at(analysis.options.prior),
             analysis.options.model == ModelKind::Paper
                 ? tr("Terms had no fields of their own.")
                 : tr("Each term had a normally distributed field of its own, which was integrated "
                      "out."),
             numberText(analysis.options.alpha, fileLocale()),
             QCoreApplication::applicationVersion(),
             (additions << FindingChecks::methods()).join(u' '));
}

QStringList ReportData::citations()
{
    return {
        u"D. C. Hoyle and A. Brass, Statistical mechanics of ontology based annotations. Physica A (2016). doi:10.1016/j.physa.2015.09.020"_s,
        u"A. Clauset, C. R. Shalizi and M. E. J. Newman, Power-law distributions in empirical data. SIAM Review 51, 661-703 (2009)."_s};
}

} // namespace termfield
