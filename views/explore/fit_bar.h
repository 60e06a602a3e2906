// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QToolButton;

namespace termfield {

/// The fit in one line, with the controls that override its parameters.
class FitBar : public QWidget
{
    Q_OBJECT

public:
    explicit FitBar(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void warningsRequested();

private:
    struct Override {
        QCheckBox* isGiven;
        QDoubleSpinBox* value;
        std::optional<double> GivenParameters::* given;
        double Parameters::* fitted;
    };

    void addOverride(const char* name, const QString& symbol,
                     std::optional<double> GivenParameters::* given, double Parameters::* fitted,
                     Interval range, const QString& help);
    void showResult();
    void showOverrides();

    Session& m_session;
    QLabel* m_fitLine;
    QToolButton* m_warnings;
    std::vector<Override> m_overrides;
};

} // namespace termfield
