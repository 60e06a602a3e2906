// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace termfield {

enum class PartOfSpeech : std::uint8_t { Unknown, Noun, Verb, Adjective, Adverb };

inline constexpr std::array partsOfSpeech{PartOfSpeech::Noun, PartOfSpeech::Verb,
                                          PartOfSpeech::Adjective, PartOfSpeech::Adverb};

/// The part's bit in a set of parts of speech.
constexpr std::uint32_t bitOf(PartOfSpeech part)
{
    return 1U << static_cast<unsigned>(part);
}

/// The part's name in files; empty for Unknown.
constexpr std::string_view keywordOf(PartOfSpeech part)
{
    constexpr std::array<std::string_view, 5> words{"", "noun", "verb", "adj", "adv"};
    return words[static_cast<std::size_t>(part)];
}

/// Parses a dictionary's label, such as "noun", "(adj)" or "v.".
PartOfSpeech partOfSpeechNamed(std::string_view name);
/// Parses a tag of the Universal, Penn, Brown or CLAWS set.
PartOfSpeech partOfSpeechTagged(std::string_view tag);

} // namespace termfield
