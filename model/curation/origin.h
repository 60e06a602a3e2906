// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

namespace termfield {

/// The rows behind a term or a subtree: those that the filters admit, duplicates included.
struct Origin {
    struct Group {
        Symbol value = 0; ///< Of the facet, or an object.
        std::size_t rows = 0;
        std::size_t objects = 0;
        std::size_t terms = 0;
    };
    struct Row {
        std::uint32_t index = 0; ///< In the annotation set.
        Node node = noNode;
    };
    struct QualifyingRow {
        std::uint32_t index = 0;
        Node node = noNode; ///< The term that qualifies, not the one that is annotated.
        QualifyingRole role = QualifyingRole::Extension;
    };
    struct Contribution {
        Node node = noNode;
        /// The term's part of the subtree's statistic; negative if it speaks against it.
        double statistic = 0;
    };

    std::shared_ptr<const Analysis> analysis;
    std::shared_ptr<const AnnotationSet> annotations;
    std::vector<NamedSet> sets; ///< Those of the inputs.
    bool isOfPool = false;
    Node node = noNode;

    std::vector<Row> rows;
    /// Every qualifying use of these terms in the files, whatever the filters.
    std::vector<QualifyingRow> qualifyingRows;
    // The largest first.
    std::map<Facet, std::vector<Group>> groupsByFacet; ///< For every standard and further facet.
    std::vector<Group> objects;
    std::vector<Group> bySet; ///< One for each of `sets`, in their order, without objects.
    std::vector<Contribution> contributions; ///< Empty without a fit.

    /// The index of the set that a row of the pool comes from.
    std::size_t setOfRow(std::size_t index) const;
    const std::vector<Group>& groups(const Facet& facet) const { return groupsByFacet.at(facet); }
};

/// Its `bySet` covers every set of the inputs, also if the study is of one. It is empty for a pool
/// that is given without its sets. Throws Cancelled.
Origin traceOrigin(const Study& study, const std::shared_ptr<const Analysis>& analysis, Node node,
                   bool includesSubtree, const Progress& progress = {});

/// The references of the subtree's admitted rows with their numbers of rows, the largest first.
std::vector<std::pair<std::size_t, std::string>>
referencesUnder(const Study& study, const Dag& dag, Node node, const Progress& progress);

/// The indexes of the rows that the filters admit, for each node.
Adjacency admittedRowsByNode(const Study& study, const Dag& dag, const Progress& progress);

/// A masked term that annotations use.
struct Violation {
    Node node = noNode;
    const Mask* mask = nullptr; ///< The first of the analysis's masks that has it.
};

/// The most used first.
std::vector<Violation> violationsOf(const Analysis& analysis);

} // namespace termfield
