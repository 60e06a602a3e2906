// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <vector>

namespace termfield {

/// The languages that have built-in stop words, by the names of their stemmers. English is first.
std::vector<std::string> stopWordLanguages();
/// Empty for any other name.
std::vector<std::string> stopWordsOf(std::string_view language);
/// The language whose list this is, or else empty.
std::string languageOfStopWords(const std::vector<std::string>& words);

} // namespace termfield
