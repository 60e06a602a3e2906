// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/figures/sheet_form.h"

namespace termfield {

/// The form for one panel: its data, its title, its axes and its place.
class PanelForm : public SheetForm
{
    Q_OBJECT

public:
    explicit PanelForm(FiguresDocument& document);

private:
    void addAxis(Qt::Orientation direction);
    void addPlace();
    /// Shows the settings of the panel's plot, whose controls are made anew only if they differ.
    void showSettings();
    QWidget* controlFor(const PlotSetting& setting);
    void changeSetting(const PlotSetting& setting, const QJsonValue& value);

    QFormLayout* m_settingsForm;
    std::vector<PlotSetting> m_settings;
    std::vector<std::function<void(const QJsonObject&)>> m_settingViews;
};

} // namespace termfield
