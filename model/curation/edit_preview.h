// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/referrers.h"
#include "model/statmech/study.h"

namespace termfield {

/// A change to the ontology that is only tried out.
struct Edit {
    enum class Kind {
        ObsoleteTerm,
        ObsoleteBranch,  ///< The term, and the descendants that have no parent outside the branch.
        ObsoleteSubtree, ///< The term and all its descendants.
        Merge,           ///< Its annotations and children move to one of its parents.
        Replace,         ///< It becomes obsolete, and its annotations move to any other term.
        Move, ///< It takes its subtree to a new parent, which stands in for its is_a parents.
    };

    Kind kind = Kind::ObsoleteTerm;
    Node node = noNode;
    Node into = noNode;

    bool movesRows() const { return kind == Kind::Merge || kind == Kind::Replace; }
    /// Whether `into` can be this node: a move must make no cycle, and a merge needs a parent.
    bool allowsTarget(const Dag& dag, Node target) const;
};

struct EditPreview {
    struct RowsOfSource {
        Symbol source = 0;
        std::size_t rows = 0;       ///< All in the files, since an edit knows no filter.
        std::size_t admitted = 0;   ///< Those that the filters admit.
        std::size_t qualifying = 0; ///< Those that use a removed term only to qualify.
    };
    /// A term that stays, and has a parent that goes.
    struct Child {
        enum class Fate { Orphaned, LosesIsA, KeepsParent, Moves };

        Node node = noNode;
        Fate fate = Fate::KeepsParent;
    };

    Edit edit;
    std::shared_ptr<const Analysis> before;
    std::shared_ptr<const AnnotationSet> annotations;
    std::vector<Node> removed;
    std::vector<RowsOfSource> sources; ///< The largest first.
    std::vector<Child> children;       ///< The worst off first.
    std::size_t objectsLeftBare = 0;   ///< With no annotation in this graph any more.
    /// With |O| held, so that the potentials compare. Null if no term is left.
    std::shared_ptr<const Analysis> after;
    /// All references to a removed term but the edges of this graph, which `children` has.
    std::vector<Referrer> referrers = {};
    /// The rows that use a term which stays under a removed one, qualifying rows included.
    std::size_t rowsBelow = 0;
    /// For a move: the terms that the subtree's annotations would no longer imply, or newly imply.
    std::vector<Node> lostAncestors = {};
    std::vector<Node> gainedAncestors = {};
    bool isOfPool = false;
};

/// An edit touches every set, so where there are several it is tried on their pool. `shown` is one
/// of the study's analyses. Throws AnalysisError and Cancelled.
EditPreview previewEdit(const Study& shownStudy, const std::shared_ptr<const Analysis>& shown,
                        const Edit& edit, const Progress& progress = {});

} // namespace termfield
