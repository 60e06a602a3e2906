// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/referrers.h"
#include "model/statmech/study.h"

namespace termfield {

/// A change to the ontology that is only tried out.
struct Edit {
    enum class Kind {
        ObsoleteTerm,
        ObsoleteBranch, ///< The term, and the descendants that have no parent outside the branch.
        Merge,          ///< Its annotations and children move to one of its parents.
    };

    Kind kind = Kind::ObsoleteTerm;
    Node node = noNode;
    Node into = noNode;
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
};

/// Throws AnalysisError and Cancelled.
EditPreview previewEdit(const Study& study, const std::shared_ptr<const Analysis>& analysis,
                        const Edit& edit, const Progress& progress = {});

} // namespace termfield
