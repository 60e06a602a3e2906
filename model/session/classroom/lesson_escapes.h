// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <optional>

namespace termfield {

/// A LaTeX command in a lesson whose backslash was not doubled for JSON.
struct UnescapedCommand {
    qsizetype line = 0;
    QString name; ///< Without the backslash.
};

/// Finds the first such command in a lesson's JSON. It takes the source, because once parsed, \nu
/// is a line break and a "u", and Qt reads \lambda as "lambda".
std::optional<UnescapedCommand> findUnescapedCommand(const QString& json);

} // namespace termfield
