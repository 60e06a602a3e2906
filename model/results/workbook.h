// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"

namespace termfield {

/// The rows as an Excel workbook with a frozen, filterable heading. Text is never a formula. The
/// lines of `about` go on a second sheet. Throws Failure, also beyond the format's limits.
QByteArray tableWorkbook(const Table& table, std::span<const std::uint32_t> rows,
                         const QString& about);

} // namespace termfield
