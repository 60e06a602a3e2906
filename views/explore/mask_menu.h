// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QMenu>

namespace termfield {

/// The menu that turns masks on and off. It offers what the open ontology has.
class MaskMenu : public QMenu
{
    Q_OBJECT

public:
    MaskMenu(Session& session, QWidget* parent);

private:
    void fill();

    Session& m_session;
};

} // namespace termfield
