// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/robustness.h"

#include "model/curation/origin.h"
#include "model/support/parallel.h"

#include <atomic>

namespace termfield {
namespace {

using Outcome = Retest::Outcome;

std::vector<Retest> retestFindings(const Study& study, const Analysis& analysis,
                                   const RowFilter& filter, const Progress& progress)
{
    const std::vector<Finding>& findings = analysis.subtrees.findings;
    AnalysisOptions options = analysis.options;
    options.filter = filter;
    const Analysis refit =
        fitOnly(study.dataset, analysis.dag,
                tallyRows(study.dataset, study.hierarchy, options, progress), options, progress);
    if (refit.usage.direct == analysis.usage.direct) {
        return std::vector<Retest>(findings.size());
    }
    if (!refit.fit()) {
        return std::vector<Retest>(findings.size(), {Outcome::NoFit, {}});
    }
    SubtreeTester tester(refit.groups, refit.fit()->parameters, options.level(), progress);
    std::vector<Retest> retests;
    for (const Finding& finding : findings) {
        progress.throwIfCancelled();
        Retest retest{Outcome::Fades, tester.test(analysis.dag.subtree(finding.node))};
        if (retest.test.log10P() <= analysis.subtrees.log10Threshold) {
            retest.outcome = (retest.test.shift > 0) == (finding.test.shift > 0)
                                 ? Outcome::Survives
                                 : Outcome::Reverses;
            tester.takeFinding(analysis.dag.subtree(finding.node), retest.test.shift);
        }
        retests.push_back(retest);
    }
    return retests;
}

/// Returns the distinct ones.
std::vector<std::string> findLargestSources(const Study& study, const Analysis& analysis,
                                            std::vector<Robustness>& results,
                                            const Progress& progress)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    const Adjacency rowsOfNode = admittedRowsByNode(study, analysis.dag, progress);
    std::vector<std::string> distinct;
    for (std::size_t index = 0; index < results.size(); ++index) {
        progress.throwIfCancelled();
        std::vector<double> rows(annotations.sources().size());
        for (const Node node : analysis.dag.subtree(analysis.subtrees.findings[index].node)) {
            for (std::size_t step = 0; const std::uint32_t row : rowsOfNode[node]) {
                progress.throwIfCancelled(step++);
                rows[valueOf(annotations, annotations.rows()[row], Facet::Source)] +=
                    analysis.states[node] == TermState::Masked ? 0 : 1;
            }
        }
        const double all = std::accumulate(rows.begin(), rows.end(), 0.0);
        if (const auto unnamed = annotations.sources().find("")) {
            rows[*unnamed] = 0;
        }
        if (const auto largest = std::ranges::max_element(rows);
            largest != rows.end() && *largest > 0) {
            results[index].largestSource = annotations.sources()[largest - rows.begin()];
            results[index].shareOfSource = *largest / all;
            if (std::ranges::count(distinct, results[index].largestSource) == 0) {
                distinct.push_back(results[index].largestSource);
            }
        }
    }
    return distinct;
}

} // namespace

std::vector<Robustness> testRobustness(const Study& study, const Analysis& analysis,
                                       const Progress& progress)
{
    std::vector<Robustness> results(analysis.subtrees.findings.size());
    if (results.empty()) {
        return results;
    }
    const std::vector<std::string> sources = findLargestSources(study, analysis, results, progress);
    std::atomic<std::size_t> done = 0;
    parallelFor(sources.size() + 1, analysis.options.threads, [&](std::size_t task) {
        const bool isElectronic = task == sources.size();
        RowFilter filter = analysis.options.filter;
        isElectronic ? filter.evidence.exclude("IEA") : filter.source.exclude(sources[task]);
        const double fraction = static_cast<double>(done) / (sources.size() + 1);
        const auto retests =
            retestFindings(study, analysis, filter, progress.part(fraction, fraction));
        for (std::size_t index = 0; index < results.size(); ++index) {
            if (isElectronic) {
                results[index].withoutElectronic = retests[index];
            } else if (results[index].largestSource == sources[task]) {
                results[index].withoutSource = retests[index];
            }
        }
        ++done;
    });
    return results;
}

} // namespace termfield
