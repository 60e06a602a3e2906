// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// The sets of files that were opened together, newest first.
QList<QStringList> recentFileSets();
void rememberFileSet(const QStringList& paths);

} // namespace termfield
