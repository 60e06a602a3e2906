// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/term_changes.h"
#include "model/statmech/study.h"

namespace termfield {

/// How one analysis differs from an earlier one: of another release, species or filter.
struct AnalysisDiff {
    /// A quantity in the earlier analysis, in the later ontology with the earlier annotations, and
    /// in the later analysis. The two steps are the ontology's part and the annotations'.
    struct Steps {
        double before = 0;
        double between = 0;
        double after = 0;

        double byOntology() const { return between - before; }
        double byAnnotations() const { return after - between; }
    };

    enum class Status {
        Appeared,
        Reversed,
        Vanished,
        /// A finding on one side only, although the subtree is significant on both: on the other,
        /// an overlapping finding took the signal.
        Shifted,
        Stayed,
    };

    struct OfFinding {
        Status status = Status::Stayed;
        Node before = noNode; ///< noNode where the term does not exist.
        Node after = noNode;
        bool isFindingBefore = false;
        bool isFindingAfter = false;
        /// The root of the subtree's statistic, positive for under-use. Unlike its shift, this is
        /// finite for an unused subtree. 0 where there is no test.
        Steps signal;
        /// It appeared or reversed, but the test that made it a finding gives nearly the same
        /// signal before.
        bool isMarginal = false;

        bool isNew() const { return status <= Status::Reversed && !isMarginal; }
    };

    struct OfTerm {
        /// What moved the field most. A term's count can stay the same while the ontology or the
        /// other terms change what is expected of it.
        enum class Cause { MoreUse, LessUse, Expectation };

        Node before = noNode;
        Node after = noNode;
        Steps field; ///< Shrunken.
        Cause cause = Cause::Expectation;
    };

    /// In standard errors. A smaller move of a signal is within its own noise.
    static constexpr double minSignalChange = 2;

    std::shared_ptr<const Analysis> before;
    std::shared_ptr<const Analysis> after;
    std::vector<OfFinding> findings; ///< By status, and then by the size of the change.
    std::vector<OfTerm> terms;       ///< Those with a field on both sides.
    std::size_t addedTerms = 0;
    std::size_t removedTerms = 0;
    std::size_t mergedTerms = 0;

    // These are empty if both sides have the same ontology.
    std::vector<TermChange> termChanges = {};
    /// The sets before and after, if a side has several and these are not the same.
    std::optional<std::pair<std::string, std::string>> differingSets = {};
    HitRate retirement = {}; ///< Of the earlier side's pool, as is the next.
    HitRate splitting = {};

    /// The edits that brought terms into a finding's subtree or took them out, the largest first.
    std::vector<const TermChange*> editsBehind(const OfFinding& finding) const;
    std::size_t count(Status status) const;
    /// Findings that the later analysis has, in a direction that the earlier one did not show,
    /// and that did more than creep over the threshold.
    std::size_t newFindings() const { return std::ranges::count_if(findings, &OfFinding::isNew); }
};

/// The analysis of `study` that covers the same namespace as one of `other`, or null.
std::shared_ptr<const Analysis> counterpartIn(const Study& study, const Study& other,
                                              const Analysis& analysis);

/// The options under which a baseline is analysed: the later side's, with its own filter and mask.
AnalysisOptions baselineOptions(AnalysisOptions later, const AnalysisOptions& own,
                                const Dataset& baseline);

/// Terms are matched by id, through secondary ids and replacements in either ontology.
/// Throws AnalysisError and Cancelled.
AnalysisDiff compareAnalyses(const Study& earlier, const std::shared_ptr<const Analysis>& before,
                             const Study& later, const std::shared_ptr<const Analysis>& after,
                             const Progress& progress = {});

} // namespace termfield
