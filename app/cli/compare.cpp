// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/commands/command_text.h"
#include "model/results/curation/diff_tables.h"
#include "model/results/curation/export_record.h"
#include "model/results/sentences.h"
#include "model/results/study_json.h"
#include "model/results/study_warnings.h"
#include "model/settings/filter_options.h"
#include "model/settings/input_options.h"
#include "model/settings/set_options.h"

#include <QJsonArray>

namespace termfield {
namespace {

class Compare
{
    Q_DECLARE_TR_FUNCTIONS(Compare)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    struct SideArguments {
        std::vector<std::string> files;
        OptionArguments reading;
        OptionArguments filters;
    };
    struct Side {
        Inputs inputs;
        Study study;
    };

    static QStringList warningsOf(const Side& before, const Side& after);
    Inputs read(const SideArguments& arguments, const Inputs* earlier,
                const Progress& progress) const;
    void analyse(Side& side, const SideArguments& arguments, const Side& other,
                 const Progress& progress) const;
    static QStringList untested(const Study& before, const Study& after);
    static ReportSection describe(const std::shared_ptr<const AnalysisDiff>& change);

    CommonOptions m_common;
    AnalysisArguments m_arguments;
    SideArguments m_before{{}, OptionArguments("before-"), OptionArguments("before-")};
    SideArguments m_after{{}, OptionArguments("after-"), OptionArguments("after-")};
    bool m_failsOnNew = false;
};

void Compare::declareOptions(CLI::App& command)
{
    command
        .add_option("--before", m_before.files, tr("An ontology and its annotations").toStdString())
        ->type_name("FILE")
        ->required();
    command
        .add_option("--after", m_after.files,
                    tr("An ontology, annotations or both; the rest is as before").toStdString())
        ->type_name("FILE");
    command.add_flag(
        "--fail-on-new", m_failsOnNew,
        tr("Exit with status 3 if a finding is new, or with 1 if that cannot be tested")
            .toStdString());
    m_arguments.declare(command);
    for (SideArguments* side : {&m_before, &m_after}) {
        AnalysisOptions options;
        FileChoices choices;
        side->filters.declare(command, filterOptions(options));
        side->reading.declare(command, inputOptions(choices));
        SetChoices sets;
        side->reading.declare(command, setOptions(sets));
        side->reading.declareSingleInputs(command);
    }
    command.footer(tr("Every filter, mask and set, and --taxon, can be given for one side: "
                      "--before-exclude-evidence IEA, --after-taxon 10090.")
                       .toStdString());
    addCommonOptions(command, m_common);
}

Inputs Compare::read(const SideArguments& arguments, const Inputs* earlier,
                     const Progress& progress) const
{
    const auto recipeOfFiles = [&](const QStringList& paths) {
        InputRecipe recipe = m_arguments.recipeFor(paths, arguments.reading);
        recipe.choices.threads = m_common.threads;
        // The sides may share a file, so only a filter that both have can leave rows out.
        if (const RowFilter filter = m_arguments.filterOf(m_before.filters);
            filter != RowFilter() && filter == m_arguments.filterOf(m_after.filters)) {
            recipe.choices.streamingFilter = filter;
        }
        return recipe;
    };
    if (!earlier) {
        return m_arguments.read(recipeOfFiles(toPaths(arguments.files)), true, progress);
    }
    const QStringList earlierAnnotations = earlier->paths().mid(1);
    if (arguments.files.empty() || arguments.files == m_before.files) {
        // What was read before is read again only if its options differ, and the ontology has no
        // use for a taxon.
        const auto choicesOf = [&](const SideArguments& side, const QStringList& paths) {
            ReadingChoices choices = m_arguments.recipeFor(paths, side.reading).choices;
            choices.files[paths.front()].taxon.clear();
            return choices;
        };
        const auto readsAlike = [&](const QStringList& paths) {
            return choicesOf(m_before, paths) == choicesOf(m_after, paths);
        };
        if (readsAlike(earlier->paths())) {
            return *earlier;
        }
        InputRecipe recipe = recipeOfFiles(earlier->paths());
        if (readsAlike({earlier->ontologyFile.path})) {
            recipe.paths = earlierAnnotations;
        }
        return loadRecipe(recipe, earlier, progress);
    }
    const Inputs given = loadRecipe(recipeOfFiles(toPaths(arguments.files)), earlier, progress);
    return given.paths().size() == 1 && !earlierAnnotations.isEmpty()
               ? loadRecipe(recipeOfFiles(earlierAnnotations), &given, progress)
               : given;
}

void Compare::analyse(Side& side, const SideArguments& arguments, const Side& other,
                      const Progress& progress) const
{
    // A term to mask may be in only one of the two releases.
    const std::vector ontologies{other.inputs.dataset.ontology.get(),
                                 side.inputs.dataset.ontology.get()};
    const AnalysisOptions options = m_arguments.options(m_common, ontologies, arguments.filters);
    try {
        side.study = runStudy(side.inputs.dataset, options, progress);
    } catch (const AnalysisError& error) {
        throwAsFailure(error, side.inputs);
    }
}

ReportSection Compare::describe(const std::shared_ptr<const AnalysisDiff>& change)
{
    ReportSection section{Sentences::scopeName(*change->after), {}, DiffTables::summary(*change)};
    const Table table = DiffTables::findings(change);
    for (std::size_t row = 0;
         row < table.rowCount && change->findings[row].status <= AnalysisDiff::Status::Vanished;
         ++row) {
        const auto cell = [&](const char* key) { return table.column(key).display(row); };
        section.rows.push_back(
            {cell("status") + u' ' + cell("id"),
             tr("%1: signal %2 → %3 (ontology %4, annotations %5) %6")
                 .arg(cell("name"), cell("signal_before"), cell("signal_after"),
                      cell("due_to_ontology"), cell("due_to_annotations"), cell("remark"))
                 .trimmed()});
        if (const auto& signal = change->findings[row].signal;
            std::abs(signal.byOntology()) > std::abs(signal.byAnnotations()) &&
            !cell("edits").isEmpty()) {
            section.rows.push_back({{}, u"  "_s + cell("edits")});
        }
    }
    return section;
}

/// The reasons why the later side could have a new finding that does not show.
QStringList Compare::untested(const Study& before, const Study& after)
{
    QStringList reasons;
    const auto add = [&](const Analysis& analysis, const QString& reason) {
        reasons << tr("%1: %2").arg(Sentences::scopeName(analysis), reason);
    };
    const bool hasAnyFit =
        std::ranges::any_of(after.analyses, [](const auto& one) { return one->fit().has_value(); });
    for (const auto& later : after.analyses) {
        const auto earlier = counterpartIn(before, after, *later);
        // A namespace that neither side annotates has nothing to test.
        const bool isIdle =
            later->usage.annotations() == 0 && (!earlier || earlier->usage.annotations() == 0);
        if (later->fit() ? later->subtrees.truncated : !(isIdle && hasAnyFit)) {
            add(*later, Sentences::findingsSummary(*later));
        }
    }
    for (const auto& earlier : before.analyses) {
        if (earlier->usage.annotations() > 0 && !counterpartIn(after, before, *earlier)) {
            add(*earlier, tr("The later side does not have this namespace."));
        }
    }
    return reasons;
}

QStringList Compare::warningsOf(const Side& before, const Side& after)
{
    QStringList warnings;
    for (const auto& [side, name] :
         {std::pair(&before, tr("before")), std::pair(&after, tr("after"))}) {
        for (const QString& warning : studyWarnings(side->inputs, side->study)) {
            warnings << tr("%1: %2").arg(name, warning);
        }
    }
    if (before.inputs.paths() == after.inputs.paths() &&
        before.inputs.choices == after.inputs.choices &&
        before.study.analyses.front()->options == after.study.analyses.front()->options) {
        warnings << tr("Both sides are the same. Give --after, or a filter for one side.");
    }
    for (const auto& later : after.study.analyses) {
        if (!counterpartIn(before.study, after.study, *later)) {
            warnings << tr("%1 has no counterpart before, so all its findings count as new.")
                            .arg(Sentences::scopeName(*later));
        }
    }
    return warnings;
}

void Compare::run() const
{
    m_arguments.checkUsage();
    if (m_before.files.size() < 2 && m_arguments.sets(m_before.reading).files.empty()) {
        throw UsageError(tr("--before needs an ontology and at least one annotation file."));
    }
    for (const SideArguments* side : {&m_before, &m_after}) {
        m_arguments.reading().checkInputs(toPaths(m_before.files) + toPaths(m_after.files),
                                          m_arguments.sets(side->reading), side->reading);
    }
    Output output(m_common);
    const Progress progress = output.progress();
    Side before{read(m_before, nullptr, progress.part(0, 0.2)), {}};
    Side after{read(m_after, &before.inputs, progress.part(0.2, 0.4)), {}};
    analyse(before, m_before, after, progress.part(0.4, 0.6));
    analyse(after, m_after, before, progress.part(0.6, 0.8));

    const QStringList warnings = warningsOf(before, after);
    output.warn(warnings);

    const QString command =
        CommandText::compare(before.inputs, before.study.analyses.front()->options, after.inputs,
                             after.study.analyses.front()->options, CommandText::Paths::NamesOnly);
    Report report;
    QJsonArray comparisons;
    std::size_t newFindings = 0;
    for (const auto& later : after.study.analyses) {
        const auto earlier = counterpartIn(before.study, after.study, *later);
        if (!earlier) {
            newFindings += later->subtrees.findings.size();
            report.push_back(
                {Sentences::scopeName(*later), {}, Sentences::findingsSummary(*later)});
            for (const Finding& finding : later->subtrees.findings) {
                report.back().rows.push_back(
                    {toQString(later->term(finding.node).id), Sentences::finding(*later, finding)});
            }
            continue;
        }
        const auto change = std::make_shared<const AnalysisDiff>(
            compareAnalyses(before.study, earlier, after.study, later));
        newFindings += change->newFindings();
        report.push_back(describe(change));
        comparisons << jsonObject({{"namespace", jsonText(later->nameSpace.value_or(""))},
                                   {"terms_added", jsonCount(change->addedTerms)},
                                   {"terms_removed", jsonCount(change->removedTerms)},
                                   {"terms_merged", jsonCount(change->mergedTerms)},
                                   {"ontology_changes", tableJson(DiffTables::termChanges(change))},
                                   {"hit_rates", tableJson(DiffTables::hitRates(change))},
                                   {"findings", tableJson(DiffTables::findings(change))}});
        if (const Table rates = DiffTables::hitRates(change); rates.rowCount > 0) {
            output.writeTable(filePrefixOf(*later), DiffTables::termChanges(change));
            output.writeTable(filePrefixOf(*later), rates);
            report.push_back({tr("What became of the earlier candidates"), {}});
            for (const std::uint32_t row : rates.allRows()) {
                const auto cell = [&](const char* key) { return rates.column(key).display(row); };
                report.back().rows.push_back(
                    {cell("list"), tr("%1 of %2; by chance %3")
                                       .arg(cell("hits"), cell("tried"), cell("chance"))});
            }
        }
        output.writeTable(filePrefixOf(*later), DiffTables::findings(change));
        output.writeTable(filePrefixOf(*later), DiffTables::terms(change));
        for (const ExplorePlot& plot : explorePlots({ExplorePlot::Subject::Comparison})) {
            output.writeFigure([&](const QLocale& locale) {
                return plot.figure(
                    {change->after, after.inputs, locale, noNode, change, &before.inputs});
            });
        }
    }
    const QStringList gaps = untested(before.study, after.study);
    output.finish(jsonObject({{"before", studyJson(before.inputs, before.study)},
                              {"after", studyJson(after.inputs, after.study)},
                              {"comparisons", comparisons},
                              {"new_findings", jsonCount(newFindings)},
                              {"untested", QJsonArray::fromStringList(gaps)},
                              {"command", command},
                              {"warnings", QJsonArray::fromStringList(warnings)}}),
                  reportAsText(report));
    if (m_failsOnNew && newFindings > 0) {
        throw NewFindings(tr("%Ln finding(s) are new.", nullptr, static_cast<int>(newFindings)));
    }
    if (m_failsOnNew && !gaps.isEmpty()) {
        throw Failure(
            (QStringList(tr("The later side could not be tested for new findings.")) + gaps)
                .join(u'\n'));
    }
}

} // namespace

void addCompareCommand(CLI::App& app, Command& chosen)
{
    addCommand<Compare>(
        app, "compare",
        Compare::tr("Show which findings differ between two releases, species or filters"), chosen);
}

} // namespace termfield
