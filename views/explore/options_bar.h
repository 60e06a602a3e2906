// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace termfield {

class CheckMenuButton;

/// The bar that chooses what is analysed, and how. It always shows the session's options.
class OptionsBar : public QWidget
{
    Q_OBJECT

public:
    explicit OptionsBar(Session& session, QWidget* parent = nullptr);

private:
    void connectControls();
    void showMore();

    void choosePrior(PriorKind prior);
    void showOptions();
    void showRoots();

    Session& m_session;
    QComboBox* m_namespace;
    QComboBox* m_root;
    CheckMenuButton* m_relations;
    CheckMenuButton* m_excludedEvidence;

    QComboBox* m_prior;
    QComboBox* m_model;
    QDoubleSpinBox* m_alpha;
};

} // namespace termfield
