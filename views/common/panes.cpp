// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/panes.h"

#include "model/core/strings.h"

#include <QSettings>

namespace termfield {

Panes::Panes(const char* name, Qt::Orientation orientation,
             std::initializer_list<std::pair<QWidget*, int>> panes)
    : QSplitter(orientation)
{
    setObjectName(name);
    for (const auto& [pane, share] : panes) {
        addWidget(pane);
        // Sizes beyond the room are scaled down in proportion.
        m_usualSizes << 100 * share;
    }
    setSizes(m_usualSizes);
    const QString key = u"panes/"_s + objectName();
    restoreState(QSettings().value(key).toByteArray());
    connect(this, &QSplitter::splitterMoved, this,
            [this, key] { QSettings().setValue(key, saveState()); });
}

void Panes::resetAll(const QWidget& window)
{
    QSettings().remove("panes");
    for (Panes* panes : window.findChildren<Panes*>()) {
        panes->setSizes(panes->m_usualSizes);
    }
}

} // namespace termfield
