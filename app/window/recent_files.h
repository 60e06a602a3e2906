// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield {

/// The sets of files that were opened together, newest first.
QList<QStringList> recentFileSets();
void rememberFileSet(const QStringList& paths);
void forgetFileSets();
/// The files' names, without their folders.
QString titleOfFileSet(const QStringList& paths);

} // namespace termfield
