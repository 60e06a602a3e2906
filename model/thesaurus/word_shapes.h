// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/symbol_table.h"

#include <string>
#include <string_view>

namespace termfield {

// What the letters of folded words tell about them. The rules that name letters are for English.

/// Whether it is a number, in digits, Roman numerals or English words.
bool isNumeral(std::string_view word);
/// Whether one of its words is a plural, a form of a verb or a degree of one of the known words.
bool hasInflection(std::string_view phrase, const SymbolTable& known);
/// What the spellings of one word have in common. It has no spaces, hyphens or accents, and
/// American endings for British ones.
std::string spellingKey(std::string_view phrase);
/// Whether one letter is added, dropped, changed or swapped with the next. The first and the last
/// letter must stay, since a change there mostly makes another word.
bool isOneSlipApart(std::string_view a, std::string_view b);
/// Whether it is some consonants of a word, as "mln" is of "million", and not just its start.
bool isContraction(std::string_view shorter, std::string_view longer);
/// Whether the two exclude each other: by their prefixes, as "import" and "export" do, or as
/// members of a closed set, as "week" and "year" do. Such words fit the same places better than
/// synonyms.
bool areContrasts(std::string_view a, std::string_view b);

} // namespace termfield
