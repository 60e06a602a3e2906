// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QComboBox;

namespace termfield {

/// The bar that chooses whose results are shown, and that leads to the sets and constraints.
class SetBar : public QWidget
{
    Q_OBJECT

public:
    explicit SetBar(Session& session);

    void askForSets();

private:
    void showSets();

    Session& m_session;
    QComboBox* m_set;
};

} // namespace termfield
