// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/analysis_diff.h"

#include <map>
#include <set>

namespace termfield {
namespace {

using Status = AnalysisDiff::Status;

/// For each node of `from`, that of the same term in `to`, or of the term that it was merged into.
std::vector<Node> follow(const Analysis& from, const Analysis& to, const Progress& progress)
{
    std::vector<Node> targets(from.dag.size());
    for (Node node = 0; node < from.dag.size(); ++node) {
        progress.throwIfCancelled(node);
        targets[node] = to.dag.node(to.ontology->resolve(from.term(node).id).term);
    }
    return targets;
}

/// A term that only the other ontology knows under this id is found from that side.
void complete(std::vector<Node>& targets, std::span<const Node> reverse)
{
    for (Node node = 0; node < reverse.size(); ++node) {
        if (reverse[node] != noNode && targets[reverse[node]] == noNode) {
            targets[reverse[node]] = node;
        }
    }
}

double signalOf(const Analysis& analysis, Node node)
{
    const SubtreeTest* test = node == noNode ? nullptr : analysis.subtreeTest(node);
    return test ? test->signal() : 0;
}

/// +1 for under-use and -1 for over-use, by the finding or else by a significant test; or 0.
int directionOf(const Analysis& analysis, Node node)
{
    const Finding* finding = analysis.finding(node);
    const SubtreeTest* test = finding || node == noNode ? nullptr : analysis.subtreeTest(node);
    test = finding ? &finding->test : test;
    if (!test || test->log10P() > analysis.subtrees.log10Threshold) {
        return 0;
    }
    return test->shift > 0 ? 1 : -1;
}

Status statusOf(const AnalysisDiff& change, const AnalysisDiff::OfFinding& finding)
{
    const int earlier = directionOf(*change.before, finding.before);
    const int later = directionOf(*change.after, finding.after);
    if (earlier == later) {
        return finding.isFindingBefore && finding.isFindingAfter ? Status::Stayed : Status::Shifted;
    }
    if (!finding.isFindingAfter) {
        return Status::Vanished;
    }
    return finding.isFindingBefore ? Status::Reversed : Status::Appeared;
}

/// By later Node: the signal that each later finding has in the earlier analysis when it is tested
/// in the same way, after the findings that come before it.
std::map<Node, double> stagedSignals(const Analysis& before, const Analysis& after,
                                     std::span<const Node> backward, const Progress& progress)
{
    std::map<Node, double> signals;
    if (!before.fit()) {
        return signals;
    }
    SubtreeTester tester(before.groups, before.fit()->parameters, before.options.level(), progress);
    for (const Finding& finding : after.subtrees.findings) {
        if (const Node old = backward[finding.node]; old != noNode && before.subtreeTest(old)) {
            const SubtreeTest test = tester.test(before.dag.subtree(old));
            signals[finding.node] = test.signal();
            tester.takeFinding(before.dag.subtree(old), test.shift);
        }
    }
    return signals;
}

AnalysisDiff::OfTerm::Cause causeOf(const AnalysisDiff& change, const AnalysisDiff::OfTerm& term)
{
    using Cause = AnalysisDiff::OfTerm::Cause;
    // Half an annotation is added to each, so that a count of 0 has a logarithm.
    const auto logRatio = [](double after, double before) {
        return std::log((after + 0.5) / (before + 0.5));
    };
    const double use =
        logRatio(change.after->usage.direct[term.after], change.before->usage.direct[term.before]);
    const double expectation = logRatio(change.after->result(term.after)->expected,
                                        change.before->result(term.before)->expected);
    // More use lowers the field.
    if (use * (term.field.after - term.field.before) >= 0 ||
        std::abs(use) < std::abs(expectation)) {
        return Cause::Expectation;
    }
    return use > 0 ? Cause::MoreUse : Cause::LessUse;
}

std::shared_ptr<const Analysis> analyseBetween(const Study& earlier,
                                               const std::shared_ptr<const Analysis>& before,
                                               const Study& later, const Analysis& after,
                                               const Progress& progress)
{
    if (before->ontology == after.ontology) {
        return before;
    }
    Dataset mixed = earlier.dataset;
    mixed.ontology = later.dataset.ontology;
    mixed.classes = later.dataset.classes;
    mixed.constraints = later.dataset.constraints;
    AnalysisOptions options = after.options;
    options.filter = before->options.filter;
    options.mask = before->options.mask;
    options.objects = before->options.objects;
    return std::make_shared<const Analysis>(analyse(
        mixed, after.dag, tallyRows(mixed, later.hierarchy, options, progress), options, progress));
}

std::size_t countMerged(const Analysis& before, const Analysis& after,
                        std::span<const Node> forward)
{
    std::size_t merged = 0;
    for (Node node = 0; node < forward.size(); ++node) {
        merged +=
            forward[node] != noNode && after.term(forward[node]).id != before.term(node).id ? 1 : 0;
    }
    return merged;
}

} // namespace

std::vector<const TermChange*> AnalysisDiff::editsBehind(const OfFinding& finding) const
{
    const auto isInside = [](const Analysis& analysis, Node node, Node top) {
        return node != noNode && top != noNode && analysis.dag.isWithin(node, top);
    };
    std::vector<const TermChange*> edits;
    for (const TermChange& change : termChanges) {
        if (change.kind != TermChange::Kind::Renamed &&
            isInside(*before, change.before, finding.before) !=
                isInside(*after, change.after, finding.after)) {
            edits.push_back(&change);
        }
    }
    std::ranges::stable_sort(edits, std::greater(), [this](const TermChange* edit) {
        return (edit->after == noNode ? before->dag.subtree(edit->before)
                                      : after->dag.subtree(edit->after))
            .size();
    });
    return edits;
}

std::size_t AnalysisDiff::count(Status status) const
{
    return std::ranges::count(findings, status, &OfFinding::status);
}

std::shared_ptr<const Analysis> counterpartIn(const Study& study, const Study& other,
                                              const Analysis& analysis)
{
    const auto found = std::ranges::find_if(study.analyses, [&](const auto& one) {
        return one->nameSpace == analysis.nameSpace ||
               (study.analyses.size() == 1 && other.analyses.size() == 1);
    });
    return found == study.analyses.end() ? nullptr : *found;
}

AnalysisOptions baselineOptions(AnalysisOptions later, const AnalysisOptions& own,
                                const Dataset& baseline)
{
    later.filter = own.filter;
    later.mask = own.mask;
    if (later.set != poolName &&
        std::ranges::count(baseline.sets, later.set.value_or(""), &NamedSet::name) == 0) {
        later.set.reset();
    }
    return later;
}

AnalysisDiff compareAnalyses(const Study& earlier, const std::shared_ptr<const Analysis>& before,
                             const Study& later, const std::shared_ptr<const Analysis>& after,
                             const Progress& progress)
{
    const auto between = analyseBetween(earlier, before, later, *after, progress);
    std::vector<Node> forward = follow(*before, *after, progress);
    std::vector<Node> backward = follow(*after, *before, progress);
    complete(forward, backward);
    complete(backward, forward);

    AnalysisDiff change{before, after, {}, {}};
    if ((earlier.pool || later.pool) && earlier.name() != later.name()) {
        change.differingSets = {earlier.name(), later.name()};
    }
    if (before->ontology != after->ontology) {
        const auto index = std::ranges::find(earlier.analyses, before) - earlier.analyses.begin();
        const Analysis& pool = earlier.pool ? *earlier.pool->analyses[index] : *before;
        change.termChanges = termChanges(*before, *after, forward, backward);
        change.retirement = retirementRate(pool, *after->ontology);
        change.splitting = splittingRate(pool, *after, forward);
    }
    change.addedTerms = std::ranges::count(backward, noNode);
    change.removedTerms = std::ranges::count(forward, noNode);
    change.mergedTerms = countMerged(*before, *after, forward);
    for (Node node = 0; node < backward.size(); ++node) {
        progress.throwIfCancelled(node);
        const TermResult* old = backward[node] == noNode ? nullptr : before->result(backward[node]);
        if (old && after->result(node)) {
            const TermResult* mixed = between == before ? old : between->result(node);
            change.terms.push_back({backward[node],
                                    node,
                                    {old->shrunkenField, (mixed ? mixed : old)->shrunkenField,
                                     after->result(node)->shrunkenField}});
            change.terms.back().cause = causeOf(change, change.terms.back());
        }
    }

    const std::map<Node, double> staged = stagedSignals(*before, *after, backward, progress);
    const auto add = [&](Node old, Node now) {
        AnalysisDiff::OfFinding finding{Status::Stayed,
                                        old,
                                        now,
                                        before->finding(old) != nullptr,
                                        after->finding(now) != nullptr,
                                        {signalOf(*before, old),
                                         signalOf(*between, between == before ? old : now),
                                         signalOf(*after, now)}};
        finding.status = statusOf(change, finding);
        finding.isMarginal = finding.status <= Status::Reversed && staged.contains(now) &&
                             std::abs(after->finding(now)->test.signal() - staged.at(now)) <
                                 AnalysisDiff::minSignalChange;
        change.findings.push_back(finding);
    };
    std::set<Node> matched;
    for (const Finding& finding : before->subtrees.findings) {
        add(finding.node, forward[finding.node]);
        matched.insert(forward[finding.node]);
    }
    for (const Finding& finding : after->subtrees.findings) {
        if (!matched.contains(finding.node)) {
            add(backward[finding.node], finding.node);
        }
    }
    std::ranges::stable_sort(change.findings, {}, [](const AnalysisDiff::OfFinding& finding) {
        return std::pair(finding.status, -std::abs(finding.signal.after - finding.signal.before));
    });
    return change;
}

} // namespace termfield
