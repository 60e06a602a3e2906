// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/robustness.h"

#include "model/curation/origin.h"
#include "model/support/parallel.h"

#include <atomic>
#include <set>

namespace termfield {
namespace {

using Outcome = Retest::Outcome;

std::vector<Retest> retestFindings(const Study& study, const Analysis& analysis,
                                   const AnalysisOptions& options, const Progress& progress)
{
    const std::vector<Finding>& findings = analysis.subtrees.findings;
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

std::vector<Omission> largestValues(const Facet& facet, const Study& study,
                                    const Analysis& analysis, const Progress& progress)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    const SymbolTable& values = valuesOf(annotations, facet);
    const Adjacency rowsOfNode = admittedRowsByNode(study, analysis.dag, progress);
    std::vector<Omission> omissions;
    for (const Finding& finding : analysis.subtrees.findings) {
        progress.throwIfCancelled();
        std::vector<double> rows(values.size());
        for (const Node node : analysis.dag.subtree(finding.node)) {
            for (std::size_t step = 0; const std::uint32_t row : rowsOfNode[node]) {
                progress.throwIfCancelled(step++);
                rows[valueOf(annotations, annotations.rows()[row], facet)] +=
                    analysis.states[node] == TermState::Masked ? 0 : 1;
            }
        }
        const double all = std::accumulate(rows.begin(), rows.end(), 0.0);
        if (const auto unnamed = values.find("")) {
            rows[*unnamed] = 0;
        }
        Omission& omission = omissions.emplace_back();
        if (const auto largest = std::ranges::max_element(rows);
            largest != rows.end() && *largest > 0) {
            omission = {std::string(values[largest - rows.begin()]), *largest / all};
        }
    }
    return omissions;
}

auto excluding(const Facet& facet)
{
    return [facet](AnalysisOptions& options, const std::string& value) {
        options.filter[facet].exclude(value);
    };
}

} // namespace

Refit Refit::withoutValue(const Facet& facet, const std::string& value)
{
    return {[value](const Study&, const Analysis& analysis, const Progress&) {
                return std::vector(analysis.subtrees.findings.size(), Omission{value});
            },
            excluding(facet)};
}

Refit Refit::withoutLargest(const Facet& facet)
{
    return {std::bind_front(largestValues, facet), excluding(facet)};
}

std::vector<Robustness> runRefits(const Study& study, const Analysis& analysis,
                                  const std::map<std::string, Refit>& refits,
                                  const Progress& progress)
{
    std::vector<Robustness> results(analysis.subtrees.findings.size());
    if (results.empty()) {
        return results;
    }
    std::set<std::pair<std::string, std::string>> distinct;
    for (const auto& [key, refit] : refits) {
        for (auto result = results.begin();
             const Omission& omission : refit.choose(study, analysis, progress)) {
            (*result++)[key].omission = omission;
            if (!omission.name.empty()) {
                distinct.emplace(key, omission.name);
            }
        }
    }
    const std::vector tasks(distinct.begin(), distinct.end());
    std::atomic<std::size_t> done = 0;
    parallelFor(tasks.size(), analysis.options.threads, [&](std::size_t task) {
        const auto& [key, name] = tasks[task];
        AnalysisOptions options = analysis.options;
        refits.at(key).leaveOut(options, name);
        const double fraction = static_cast<double>(done) / tasks.size();
        const auto retests =
            retestFindings(study, analysis, options, progress.part(fraction, fraction));
        for (std::size_t index = 0; index < results.size(); ++index) {
            if (Retest& retest = results[index].at(key); retest.omission.name == name) {
                retest.outcome = retests[index].outcome;
                retest.test = retests[index].test;
            }
        }
        ++done;
    });
    return results;
}

} // namespace termfield
