// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/hierarchy.h"
#include "model/statmech/fit.h"
#include "model/statmech/mask.h"
#include "model/statmech/prior.h"
#include "model/statmech/subtree_tester.h"
#include "model/statmech/term_age.h"

namespace termfield {

struct AnalysisOptions {
    std::optional<std::string> nameSpace; ///< Nothing: every namespace.
    std::optional<std::string> root;
    /// The set that results are first of, or poolName. By default, the default set or else the
    /// pool.
    std::optional<std::string> set;
    std::vector<std::string> relations = defaultRelations();
    RowFilter filter;
    MaskOptions mask;

    PriorKind prior = PriorKind::Uniform;
    ModelKind model = ModelKind::RandomField;
    Adjustment adjustment = Adjustment::Automatic;
    GivenParameters given;
    std::optional<std::uint32_t> objects; ///< |O|, where unannotated objects should count.
    /// In a pool, `objects` is the main set's, unless this says that it covers every set.
    bool areObjectsPooled = false;
    /// What results call the objects. By default, what the files' format says.
    ObjectKind objectKind = ObjectKind::Unknown;
    double alpha = 0.05;
    double omega = 1; ///< The price of complexity in eq. 22.

    std::optional<double> xmin;
    std::size_t bootstrapReplicates = 0;
    std::uint64_t seed = 1;
    unsigned threads = 0; ///< 0: one for each core. No result depends on it.

    SubtreeTester::Level level() const
    {
        return given.logZ ? SubtreeTester::Level::Given : SubtreeTester::Level::Fitted;
    }

    bool operator==(const AnalysisOptions&) const = default;
};

} // namespace termfield
