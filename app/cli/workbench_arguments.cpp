// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/workbench_arguments.h"

#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/output_file.h"
#include "model/results/curation/candidate_lists.h"
#include "model/results/curation/curation_json.h"
#include "model/results/curation/origin_tables.h"
#include "model/results/curation/preview_report.h"
#include "model/results/sentences.h"
#include "model/support/analysis_error.h"

namespace termfield {

void WorkbenchArguments::declare(CLI::App& command)
{
    const std::string group = tr("Looking further").toStdString();
    for (CLI::Option* option :
         {command.add_flag(
              "--robustness", m_wantsRobustness,
              tr("Retest each finding without IEA, and without its largest source").toStdString()),
          addOption(command, "--origin", m_origins, "ID",
                    tr("Group a subtree's rows by evidence, source and reference")),
          command.add_flag("--candidates", m_wantsCandidates,
                           tr("List unused branches, heavy leaves and chains").toStdString()),
          addOption(command, "--obsolete", m_obsoleteTerms, "ID",
                    tr("Preview obsoleting this term alone")),
          addOption(command, "--obsolete-branch", m_obsoleteBranches, "ID",
                    tr("Preview obsoleting this branch")),
          addOption(command, "--merge", m_merges, "ID[=PARENT]",
                    tr("Preview merging this term into its parent"))}) {
        option->group(group);
    }
}

std::pair<std::size_t, Node> WorkbenchArguments::locate(const Study& study, const std::string& id)
{
    const TermIndex term = study.dataset.ontology->resolve(id).term;
    if (term == noTerm) {
        throw AnalysisError(AnalysisError::Kind::UnknownTerm, id);
    }
    for (std::size_t index = 0; index < study.analyses.size(); ++index) {
        if (const Node node = study.analyses[index]->dag.node(term); node != noNode) {
            return {index, node};
        }
    }
    throw UsageError(
        tr("The term “%1” lies outside the chosen namespace or root.").arg(excerpt(id)));
}

QJsonObject WorkbenchArguments::traceOrigins(const ReportData& reportData, Output& output,
                                             Report& report) const
{
    QJsonObject origins;
    for (const std::string& id : m_origins) {
        const auto [index, node] = locate(reportData.study, id);
        const auto& analysis = reportData.study.analyses[index];
        const auto origin =
            std::make_shared<const Origin>(traceOrigin(reportData.study, analysis, node, true));
        const QString ownId = toQString(analysis->term(node).id);
        origins[ownId] = originJson(origin);
        report.push_back({tr("Origin of %1").arg(Sentences::termLabel(*analysis, node)),
                          {},
                          OriginTables::summary(*origin)});
        for (const Table& table :
             {OriginTables::groups(origin, Facet::Evidence),
              OriginTables::groups(origin, Facet::Source),
              OriginTables::groups(origin, Facet::Reference), OriginTables::contributions(origin),
              OriginTables::objects(origin), OriginTables::rows(origin)}) {
            output.writeTable(safeFileName(ownId) + u'-', table);
        }
        if (!origin->qualifyingRows.empty()) {
            output.writeTable(safeFileName(ownId) + u'-', OriginTables::qualifyingRows(origin));
        }
        for (const ExplorePlot& plot : explorePlots({ExplorePlot::Subject::Selection})) {
            output.writeFigure([&](const QLocale& locale) {
                return plot.figure({analysis, reportData.inputs, locale, node});
            });
        }
    }
    return origins;
}

QJsonArray WorkbenchArguments::listCandidates(const Study& study, Output& output, Report& report)
{
    QJsonArray all;
    for (const auto& analysis : study.analyses) {
        QJsonObject lists = jsonObject({{"namespace", jsonText(analysis->nameSpace.value_or(""))}});
        report.push_back({tr("Candidates in %1").arg(Sentences::scopeName(*analysis)), {}});
        for (const CandidateList& list : CandidateList::all()) {
            if (list.isAlwaysReported()) {
                continue;
            }
            const Table table = list.table(analysis);
            lists[table.name] = tableJson(table);
            output.writeTable(filePrefixOf(*analysis), table);
            report.back().rows.push_back(
                {list.title, table.rowCount == 0 ? countText(0)
                                                 : tr("%1, first of all %2")
                                                       .arg(countText(table.rowCount),
                                                            table.column("name").display(0))});
        }
        all << lists;
    }
    return all;
}

Node WorkbenchArguments::chooseParent(const Analysis& analysis, Node node, const std::string& id)
{
    const auto parents = analysis.dag.parents(node);
    const Node chosen = id.empty() && parents.size() == 1
                            ? parents.front()
                            : analysis.dag.node(analysis.ontology->resolve(id).term);
    if (std::ranges::count(parents, chosen) == 0) {
        QStringList ids;
        std::ranges::transform(parents, std::back_inserter(ids),
                               [&](Node parent) { return excerpt(analysis.term(parent).id); });
        throw UsageError(tr("Give --merge ID=PARENT. The parents of %1 are: %2.")
                             .arg(excerpt(analysis.term(node).id),
                                  ids.isEmpty() ? tr("none") : ids.join(u", ")));
    }
    return chosen;
}

QJsonArray WorkbenchArguments::previewEdits(const Study& study, Report& report) const
{
    QJsonArray previews;
    for (const auto& [kind, arguments] : {std::pair(Edit::Kind::ObsoleteTerm, m_obsoleteTerms),
                                          std::pair(Edit::Kind::ObsoleteBranch, m_obsoleteBranches),
                                          std::pair(Edit::Kind::Merge, m_merges)}) {
        for (const std::string& argument : arguments) {
            // An IRI may have an equals sign of its own.
            const bool isWholeId = study.dataset.ontology->resolve(argument).term != noTerm;
            const std::size_t equals =
                isWholeId || kind != Edit::Kind::Merge ? std::string::npos : argument.find('=');
            const auto [index, node] = locate(study, argument.substr(0, equals));
            const auto& analysis = study.analyses[index];
            Edit edit{kind, node};
            if (kind == Edit::Kind::Merge) {
                edit.into = chooseParent(*analysis, node,
                                         equals == std::string::npos ? std::string()
                                                                     : argument.substr(equals + 1));
            }
            const EditPreview preview = previewEdit(study, analysis, edit);
            previews << PreviewReport::json(preview);
            std::ranges::copy(PreviewReport::report(preview), std::back_inserter(report));
        }
    }
    return previews;
}

void WorkbenchArguments::run(const ReportData& reportData, Output& output, QJsonObject& summary,
                             Report& report) const
{
    summary = jsonObject(
        {{"origins", traceOrigins(reportData, output, report)},
         {"candidates",
          m_wantsCandidates ? listCandidates(reportData.study, output, report) : QJsonValue()},
         {"previews", previewEdits(reportData.study, report)}},
        withRobustness(summary, reportData));
    if ((m_wantsCandidates || !m_origins.empty()) && !output.writesFiles()) {
        report.push_back(
            {tr("The lists"), {}, tr("Add --out DIR to get them as tables, or --format json.")});
    }
}

} // namespace termfield
