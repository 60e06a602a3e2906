// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"
#include "model/settings/project_fields.h"

namespace termfield {

// These read or write a part of a project. docs/figures.md describes the keys.

void describeSheet(ProjectFields& fields, Sheet& sheet);
void describeSheetStyle(ProjectFields& fields, SheetStyle& style);

} // namespace termfield
