// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

namespace termfield {

/// A widget that knows how the tables inside it were made.
class ExportSource
{
public:
    virtual ~ExportSource() = default;
    /// Lines of plain text; empty if there is nothing to tell.
    virtual QString exportRecord() const = 0;
};

} // namespace termfield
