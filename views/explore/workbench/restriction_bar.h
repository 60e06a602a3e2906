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

/// The ways to filters and masks, and a button for each that is in force, which lifts it.
class RestrictionBar : public QWidget
{
    Q_OBJECT

public:
    explicit RestrictionBar(Session& document, QWidget* parent = nullptr);

private:
    void showFilters();
    void fillMaskMenu();
    void showRestrictions();
    /// A term that swamps the others, as "protein binding" does; or noNode.
    Node swampingTerm() const;

    Session& m_document;
    QPointer<QDialog> m_filters;
    QMenu* m_masks;
    QToolBar* m_inForce;
    QPushButton* m_leaveOut;
};

} // namespace termfield
