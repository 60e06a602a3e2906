// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QIcon>

namespace termfield {

/// The icon with that id in resources/icons/symbols.svg. It takes the colour of the theme's text,
/// unless it is given one.
QIcon symbolIcon(const char* name, const QColor& colour = {});

} // namespace termfield
