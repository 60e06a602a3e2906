// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/part_of_speech.h"

#include "model/support/ascii.h"

#include <map>

namespace termfield {

PartOfSpeech partOfSpeechNamed(std::string_view name)
{
    using enum PartOfSpeech;
    static const std::map<std::string, PartOfSpeech> names{
        {"n", Noun},      {"noun", Noun},     {"v", Verb},
        {"vb", Verb},     {"verb", Verb},     {"a", Adjective},
        {"s", Adjective}, {"adj", Adjective}, {"adjective", Adjective},
        {"r", Adverb},    {"adv", Adverb},    {"adverb", Adverb}};
    std::string bare = asciiLowered(trimmed(name));
    std::erase_if(bare, [](char c) { return std::string_view("()[].").find(c) != npos; });
    const auto found = names.find(bare);
    return found == names.end() ? Unknown : found->second;
}

PartOfSpeech partOfSpeechTagged(std::string_view tag)
{
    using enum PartOfSpeech;
    constexpr std::array<std::pair<std::string_view, PartOfSpeech>, 14> beginnings{
        {{"noun", Noun},
         {"propn", Noun},
         {"nn", Noun},
         {"np", Noun},
         {"v", Verb},
         {"aux", Verb},
         {"adj", Adjective},
         {"jj", Adjective},
         {"aj", Adjective},
         {"adv", Adverb},
         {"rb", Adverb},
         {"rr", Adverb},
         {"av0", Adverb},
         {"wrb", Adverb}}};
    const std::string lowered = asciiLowered(tag);
    for (const auto& [beginning, part] : beginnings) {
        if (lowered.starts_with(beginning)) {
            return part;
        }
    }
    return Unknown;
}

} // namespace termfield
