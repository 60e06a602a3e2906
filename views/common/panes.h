// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QSplitter>

namespace termfield {

/// A splitter whose sizes are remembered from one run to the next.
class Panes : public QSplitter
{
    Q_OBJECT

public:
    /// Each pane with its usual share of the room, in percent. The name must be unique.
    Panes(const char* name, Qt::Orientation orientation,
          std::initializer_list<std::pair<QWidget*, int>> panes);

    /// Gives all panes in the window their usual sizes, and forgets the others.
    static void resetAll(const QWidget& window);

private:
    QList<int> m_usualSizes;
};

} // namespace termfield
