// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/settings/option.h"

namespace termfield {

/// The options that make annotation sets, and give them taxa and constraints.
OptionList setOptions(SetChoices& choices);

} // namespace termfield
