// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"

namespace termfield {

/// A Preset is one of the papers' figures, as a sheet to start from.
struct Preset {
    QString key;
    QString title;
    /// Takes the settings that choose a run, for the panels that show data.
    std::vector<SheetPanel> (*panels)(const QJsonObject& data);
    std::optional<int> columns = {};

    Sheet sheet(const QJsonObject& data) const
    {
        return {.name = key, .panels = panels(data), .columns = columns};
    }
};

std::vector<Preset> presets();
/// The settings that make a panel show the example, in the namespace of the paper's figures.
QJsonObject exampleSettings();

} // namespace termfield
