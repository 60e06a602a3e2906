// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QSplitter>

namespace termfield {

/// A splitter whose sizes are remembered from one run to the next.
class Panes : public QSplitter
{
    Q_OBJECT

public:
    /// Takes each pane with its default share of the space, in percent. The name must be unique.
    Panes(const char* name, Qt::Orientation orientation,
          std::initializer_list<std::pair<QWidget*, int>> panes);

    /// Gives all panes in the window their default sizes, and forgets all saved sizes.
    static void resetAll(const QWidget& window);

private:
    QList<int> m_usualSizes;
};

} // namespace termfield
