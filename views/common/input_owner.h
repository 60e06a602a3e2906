// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// A window that has read files, which nothing that is saved from inside it may replace.
class InputOwner
{
public:
    virtual ~InputOwner() = default;
    /// Files and folders.
    virtual QStringList inputPaths() const = 0;
};

} // namespace termfield
