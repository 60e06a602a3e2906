// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QPointer>
#include <QWidget>

class QDialog;
class QMenu;
class QPushButton;
class QToolBar;

namespace termfield {

/// The bar that leads to the filters and masks, with a button to remove each one in force.
class RestrictionBar : public QWidget
{
    Q_OBJECT

public:
    explicit RestrictionBar(Session& session, QWidget* parent = nullptr);

private:
    void leaveOutDominantTerm();
    void showFilters();
    void fillMaskMenu();
    void showRestrictions();

    Session& m_session;
    QPointer<QDialog> m_filters;
    QMenu* m_masks = nullptr;
    QToolBar* m_inForce;
    QPushButton* m_leaveOut;
};

} // namespace termfield
