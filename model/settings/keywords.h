// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis.h"
#include "model/statmech/size/staircase.h"

#include <QString>

namespace termfield {

// The words that scripts see in JSON and in exported tables. They are never translated.

QString keyword(ModelKind model);
QString keyword(PriorKind prior);
QString keyword(TermState state);
QString keyword(Hold hold);
QString keyword(NoFitReason reason);
/// "under" or "over".
QString directionKeyword(const SubtreeTest& test);
/// "measured", "unused" or "saturated".
QString stateKeyword(const SubtreeTest& test);

} // namespace termfield
