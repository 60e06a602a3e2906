// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/theme.h"

#include <QCoreApplication>

#include <functional>

class QMenu;

namespace termfield {

/// The theme and the language that the user has chosen, which are kept from one run to the next.
class Preferences
{
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    static Theme theme();
    /// The chosen language, or else the system's.
    static QString language();

    static void addThemeMenu(QMenu* parent);
    /// Adds the menu of languages. A change needs a restart, which the user is offered.
    static void addLanguageMenu(QMenu* parent, const std::function<void()>& restart);
};

} // namespace termfield
