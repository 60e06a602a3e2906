// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

namespace termfield::testing {

/// A format's name for each reader, and "detect" for detection followed by whichever reader fits.
QStringList fuzzTargets();

/// Gives the bytes to that reader. A refusal is fine; anything else that it throws passes through.
/// Returns whether the bytes were accepted.
bool runFuzzTarget(const QString& target, const QByteArray& bytes);

} // namespace termfield::testing
