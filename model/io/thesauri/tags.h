// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/part_of_speech.h"

namespace termfield {

/// From a word or its abbreviation in a dictionary: "noun", "(adj)", "v.".
PartOfSpeech partOfSpeechNamed(std::string_view name);
/// From a tag of the Universal, Penn, Brown or CLAWS set.
PartOfSpeech partOfSpeechTagged(std::string_view tag);

} // namespace termfield
