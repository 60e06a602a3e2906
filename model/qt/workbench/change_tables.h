// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/table.h"
#include "model/statmech/workbench/change.h"

#include <QCoreApplication>

namespace termfield {

/// Two analyses side by side. An item is a node of the later one, or noNode.
class ChangeTables
{
    Q_DECLARE_TR_FUNCTIONS(ChangeTables)

public:
    using Source = std::shared_ptr<const Change>;

    static QString causeName(Change::OfTerm::Cause cause);
    static Table findings(const Source& change);
    /// The largest change first.
    static Table terms(const Source& change);
    static QString summary(const Change& change);
    static QString keyword(Change::Status status);
};

} // namespace termfield
