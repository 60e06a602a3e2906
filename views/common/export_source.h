// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

namespace termfield {

/// The interface of a widget that knows how the tables inside it were made.
class ExportSource
{
public:
    virtual ~ExportSource() = default;
    /// The provenance of its tables, as lines of plain text; empty if there is none.
    virtual QString exportRecord() const = 0;
    /// The warnings about its tables and figures, with files named without their folders.
    virtual QStringList exportWarnings() const { return {}; }
};

/// The warnings of every ExportSource among the widget and its ancestors.
inline QStringList exportWarningsAround(const QWidget* widget)
{
    QStringList warnings;
    for (; widget; widget = widget->parentWidget()) {
        if (const auto* source = dynamic_cast<const ExportSource*>(widget)) {
            warnings << source->exportWarnings();
        }
    }
    return warnings;
}

} // namespace termfield
