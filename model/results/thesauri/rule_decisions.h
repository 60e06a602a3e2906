// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_file.h"
#include "model/thesaurus/synonym_rule.h"

#include <QString>

#include <map>
#include <set>
#include <tuple>

namespace termfield {

/// A RuleChange is a proposal to add a rule to a thesaurus, or to remove one.
struct RuleChange {
    QString path; ///< Of the thesaurus, whose name the user may change.
    bool removes = false;
    SynonymRule rule;
    QString sheet = {}; ///< Of a workbook, whose sheets are thesauri of their own.

    bool isFor(const ThesaurusSource& source) const
    {
        return path == source.path && sheet == source.sheet;
    }
    bool operator==(const RuleChange&) const = default;
    bool operator<(const RuleChange& other) const
    {
        return std::tie(path, sheet, removes, rule) <
               std::tie(other.path, other.sheet, other.removes, other.rule);
    }
};

enum class RuleDecision {
    Accepted,
    Rejected,
    Protected, ///< The rule is to be in the thesaurus, and pruning must not cut it.
};

using RuleDecisions = std::map<RuleChange, RuleDecision>;

/// What the decisions mean for one thesaurus.
struct DecidedRules {
    DecidedRules(const RuleDecisions& decisions, const ThesaurusSource& source)
    {
        for (const auto& [change, decision] : decisions) {
            if (!change.isFor(source) || decision == RuleDecision::Rejected) {
                continue;
            }
            if (decision == RuleDecision::Protected) {
                spared.insert(change.rule);
            }
            if (!change.removes || decision == RuleDecision::Accepted) {
                (change.removes ? removed : added).insert(change.rule);
            }
        }
    }

    std::set<SynonymRule> added;
    std::set<SynonymRule> removed;
    std::set<SynonymRule> spared;
};

} // namespace termfield
