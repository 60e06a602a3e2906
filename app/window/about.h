// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QWidget;

namespace termfield {

/// Opens a dialog with the version, the licence, and credits for papers, libraries and data.
void showAbout(QWidget* parent);

} // namespace termfield
