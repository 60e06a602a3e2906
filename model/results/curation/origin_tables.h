// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/origin.h"
#include "model/results/table.h"

#include <QCoreApplication>

namespace termfield {

/// Where the annotations of a term or subtree come from.
class OriginTables
{
    Q_DECLARE_TR_FUNCTIONS(OriginTables)

public:
    using Source = std::shared_ptr<const Origin>;

    /// An item is the value's Symbol.
    static Table groups(const Source& origin, const Facet& facet);
    /// The facets that say who made the rows and how: evidence, source, reference and further
    /// columns.
    static std::vector<Facet> explainingFacets(const Origin& origin);
    static Table sets(const Source& origin);
    static Table objects(const Source& origin);
    // An item is a node.
    static Table contributions(const Source& origin);
    static Table rows(const Source& origin);
    static Table qualifyingRows(const Source& origin);

    /// How many rows there are, and which source and reference have the most.
    static QString summary(const Origin& origin);
};

} // namespace termfield
