// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QPushButton;
class QToolBar;

namespace termfield {

/// The bar with a button for each filter, mask or choice of model in force, which lifts it. It
/// hides while there is none.
class RestrictionBar : public QWidget
{
    Q_OBJECT

public:
    explicit RestrictionBar(Session& session, QWidget* parent = nullptr);

private:
    void leaveOutDominantTerm();
    void showRestrictions();

    Session& m_session;
    QToolBar* m_inForce;
    QPushButton* m_leaveOut;
};

} // namespace termfield
