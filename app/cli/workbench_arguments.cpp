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
#include "model/results/curation/rejected_rows.h"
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
          command.add_flag(
              "--candidates", m_wantsCandidates,
              tr("Give the worklist: suspect annotations, missing constraints, branches to retire")
                  .toStdString()),
          command.add_flag(
              "--rejected", m_wantsRejected,
              tr("List every row that is unknown, obsolete or malformed").toStdString()),
          addOption(command, "--obsolete", m_edits[Edit::Kind::ObsoleteTerm], "ID",
                    tr("Preview obsoleting this term alone")),
          addOption(command, "--obsolete-branch", m_edits[Edit::Kind::ObsoleteBranch], "ID",
                    tr("Preview obsoleting this branch")),
          addOption(command, "--obsolete-subtree", m_edits[Edit::Kind::ObsoleteSubtree], "ID",
                    tr("Preview obsoleting this term and all its descendants")),
          addOption(command, "--replace", m_edits[Edit::Kind::Replace], "ID=TERM",
                    tr("Preview replacing this term by any other")),
          addOption(command, "--move", m_edits[Edit::Kind::Move], "ID=PARENT",
                    tr("Preview moving this term to another parent")),
          addOption(command, "--merge", m_edits[Edit::Kind::Merge], "ID[=PARENT]",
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
        for (const Table& table : {OriginTables::groups(origin, Facet::Evidence),
                                   OriginTables::groups(origin, Facet::Source),
                                   OriginTables::groups(origin, Facet::Reference),
                                   OriginTables::groups(origin, Facet::Taxon),
                                   OriginTables::sets(origin), OriginTables::contributions(origin),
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
    constexpr std::size_t printed = 3;
    QJsonArray all;
    for (std::size_t index = 0; index < study.analyses.size(); ++index) {
        const auto analyses = std::make_shared<const SetAnalyses>(study, index);
        const Analysis& analysis = *study.analyses[index];
        QJsonObject lists = jsonObject({{"namespace", jsonText(analysis.nameSpace.value_or(""))}});
        for (const CandidateList& list : CandidateList::all()) {
            if (list.isAlwaysReported()) {
                continue;
            }
            const Table table = list.table(analyses);
            lists[table.name] = output.needsJson() ? tableJson(table) : QJsonArray();
            output.writeTable(filePrefixOf(analysis), table);
            report.push_back({tr("%1: %2").arg(list.title, Sentences::scopeName(analysis)),
                              {},
                              list.summary.arg(countText(table.rowCount))});
            for (std::size_t row = 0; row < std::min(printed, table.rowCount); ++row) {
                const auto cell = [&](const char* key) { return table.column(key).display(row); };
                report.back().rows.push_back(
                    {cell("id"), table.hasColumn("set")
                                     ? tr("%1, in %2").arg(cell("name"), cell("set"))
                                     : cell("name")});
                report.back().rows.push_back({{}, u"  "_s + cell("reasons")});
            }
        }
        all << lists;
    }
    return all;
}

bool WorkbenchArguments::needsEveryRow() const
{
    return m_wantsRejected ||
           !std::ranges::all_of(m_edits, [](const auto& entry) { return entry.second.empty(); });
}

Node WorkbenchArguments::chooseTarget(const Analysis& analysis, const Edit& edit,
                                      const std::string& id)
{
    const auto parents = analysis.dag.parents(edit.node);
    const bool merges = edit.kind == Edit::Kind::Merge;
    const Node chosen = merges && id.empty() && parents.size() == 1
                            ? parents.front()
                            : analysis.dag.node(analysis.ontology->resolve(id).term);
    if (edit.allowsTarget(analysis.dag, chosen)) {
        return chosen;
    }
    if (!merges) {
        throw UsageError(
            edit.kind == Edit::Kind::Move
                ? tr("Give --move ID=PARENT, where the parent is in the same namespace and not "
                     "under the term.")
                : tr("Give --replace ID=TERM, with another term of the same namespace."));
    }
    QStringList ids;
    std::ranges::transform(parents, std::back_inserter(ids),
                           [&](Node parent) { return excerpt(analysis.term(parent).id); });
    throw UsageError(tr("Give --merge ID=PARENT. The parents of %1 are: %2.")
                         .arg(excerpt(analysis.term(edit.node).id),
                              ids.isEmpty() ? tr("none") : ids.join(u", ")));
}

QJsonArray WorkbenchArguments::previewEdits(const Study& study, Report& report) const
{
    QJsonArray previews;
    for (const auto& [kind, arguments] : m_edits) {
        for (const std::string& argument : arguments) {
            Edit edit{kind};
            const bool hasTarget = edit.movesRows() || kind == Edit::Kind::Move;
            // An IRI may have an equals sign of its own.
            const bool isWholeId = study.dataset.ontology->resolve(argument).term != noTerm;
            const std::size_t equals =
                isWholeId || !hasTarget ? std::string::npos : argument.find('=');
            const auto [index, node] = locate(study, argument.substr(0, equals));
            edit.node = node;
            if (hasTarget) {
                edit.into = chooseTarget(*study.analyses[index], edit,
                                         equals == std::string::npos ? std::string()
                                                                     : argument.substr(equals + 1));
            }
            const EditPreview preview = previewEdit(study, study.analyses[index], edit);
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
    if (m_wantsRejected) {
        const Table rejected = rejectedRows(reportData.study);
        summary[rejected.name] = tableJson(rejected);
        output.writeTable({}, rejected);
        report.push_back(
            {tr("Rejected rows"), {{tr("In all sets"), countText(rejected.rowCount)}}});
    }
    if ((m_wantsCandidates || m_wantsRejected || !m_origins.empty()) && !output.writesFiles()) {
        report.push_back(
            {tr("The lists"), {}, tr("Add --out DIR to get them as tables, or --format json.")});
    }
}

} // namespace termfield
