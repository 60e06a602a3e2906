// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QWidget;

namespace termfield {

/// The version and the licence, and credits for the papers, the libraries and the example data.
void showAbout(QWidget* parent);

} // namespace termfield
