// SPDX-License-Identifier: GPL-3.0-only
#pragma once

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
        std::size_t rows = 0;     ///< All in the files, since an edit knows no filter.
        std::size_t admitted = 0; ///< Those that the filters admit.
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
};

/// Throws Refusal and Cancelled.
EditPreview previewEdit(const Study& study, const std::shared_ptr<const Analysis>& analysis,
                        const Edit& edit, const Progress& progress = {});

} // namespace termfield
