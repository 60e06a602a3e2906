// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QDir>

#include <map>

namespace termfield {

/// The files that Termfield seems to have written without listing them, as version 0.1 did,
/// each with its command. They are told by their names and beginnings, and only beside a
/// summary.json of Termfield's.
std::map<QString, QString> unlistedOutputsIn(const QDir& folder);

} // namespace termfield
