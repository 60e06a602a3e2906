// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace termfield {

/// Call once, after the application object is made.
void installTranslations();

} // namespace termfield
