// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

namespace termfield {

/// A widget that knows how the tables inside it were made.
class ExportSource
{
public:
    virtual ~ExportSource() = default;
    /// Lines of plain text; empty if there is nothing to tell.
    virtual QString exportRecord() const = 0;
    /// The warnings that bear on them and on its figures, with files named without their folders.
    virtual QStringList exportWarnings() const { return {}; }
};

/// Those of every ExportSource around the widget.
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
