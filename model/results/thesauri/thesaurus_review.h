// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/results/thesauri/rule_decisions.h"

namespace termfield {

/// The lists that the editor of a thesaurus reviews, and the evidence for their items. Functions
/// that take a Progress throw Failure and Cancelled.
class ThesaurusReview
{
    Q_DECLARE_TR_FUNCTIONS(ThesaurusReview)

public:
    struct Item {
        RuleChange change;
        QString verdict;
        QStringList evidence; ///< Sentences.
    };
    struct List {
        std::vector<Item> items;
        QString summary;
    };

    // These two leave out what has been decided.
    static List suggestions(const LexicalStudy& study, std::size_t thesaurus, std::size_t corpus,
                            const RuleDecisions& decisions, const Progress& progress = {});
    /// The rules that never apply, because no corpus has any of their headwords.
    static List deadRules(const LexicalStudy& study, std::size_t thesaurus,
                          const RuleDecisions& decisions, const Progress& progress = {});
    static List decided(const ThesaurusSource& source, const RuleDecisions& decisions);

    /// A table with cards. A row's item is its place in the list.
    static Table table(const std::shared_ptr<const List>& list, const RuleDecisions& decisions);
    /// Lines of the rule's words in context, taking turns. Without a corpus, from all of them. A
    /// row's item numbers its word. A side is flagged if another word has the same neighbour there.
    static Table concordance(const Comparison& comparison, std::optional<std::size_t> corpus,
                             const SynonymRule& rule, const Progress& progress = {});
    /// As "big, large" for a group, and else as "teh → the".
    static QString text(const SynonymRule& rule);

private:
    static QString status(const RuleChange& change, const RuleDecisions& decisions);
};

} // namespace termfield
