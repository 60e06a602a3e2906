// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QToolBar;

namespace termfield {

/// The bar with a button for each filter, mask or choice of model in force, which lifts it, and
/// with the choice among several runs. It hides while it has nothing to show.
class RestrictionBar : public QWidget
{
    Q_OBJECT

public:
    explicit RestrictionBar(Session& session, QWidget* parent = nullptr);

private:
    void leaveOutDominantTerm();
    void showRuns();
    void showRestrictions();

    Session& m_session;
    QComboBox* m_run;
    QToolBar* m_inForce;
    QPushButton* m_leaveOut;
};

} // namespace termfield
