// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace termfield {

class CheckMenuButton;

/// The panel that shows the fit, and chooses how it is made. It always shows the session's options.
class ModelPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit ModelPanel(Session& session);

Q_SIGNALS:
    void detailsRequested();

private:
    struct Override {
        QCheckBox* isGiven;
        QDoubleSpinBox* value;
        std::optional<double> GivenParameters::* given;
        double Parameters::* fitted;
    };

    QLayout* makeChoices();
    QLayout* makeOverrides();
    void connectControls();
    void choosePrior(PriorKind prior);
    void showOptions();
    void showRelations();
    void showRoots();
    void showFit();

    Session& m_session;
    QLabel* m_fitLine;
    QComboBox* m_root;
    CheckMenuButton* m_relations;
    QComboBox* m_prior;
    QComboBox* m_model;
    QDoubleSpinBox* m_alpha;
    std::vector<Override> m_overrides;
};

} // namespace termfield
