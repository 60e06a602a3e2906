// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/corpora/corpus_files.h"
#include "model/io/reading_choices.h"
#include "model/io/thesauri/thesaurus_file.h"
#include "model/settings/option.h"

namespace termfield {

// These options say how a single input is read. A flag sets one for every input, and --for sets it
// for one. Each list ends with the format, whose flag "as" exists only after --for.

OptionList inputOptions(FileChoices& choices);
OptionList inputOptions(ThesaurusSource& source);
OptionList inputOptions(CorpusSource& source);

} // namespace termfield
