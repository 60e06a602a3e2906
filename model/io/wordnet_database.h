// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

#include <functional>

namespace termfield {

/// A Synset is one line of a WordNet data file. Its views last until the next synset is read.
struct Synset {
    struct Pointer {
        std::string_view symbol; ///< "@" for a hypernym, and so on.
        std::string_view offset;
        char partOfSpeech = 'n';
    };
    std::string_view offset;        ///< Unique only within a part of speech.
    char partOfSpeech = 'n';        ///< n, v, a or r. Satellites are adjectives.
    std::vector<std::string> words; ///< With spaces for underscores, and without markers.
    std::vector<Pointer> pointers;
    std::string_view gloss;
    std::size_t line = 0;
};

/// The folder of data.noun and its kin, given that folder, one of its files or, for a folder named
/// "dict", the one above. Nothing if the path is none of these.
std::optional<QString> wordNetFolder(const QString& path);

/// Visits every synset of the folder, and returns the notes on its files.
/// Throws InputError and Cancelled.
QStringList forEachSynset(const QString& folder, const Progress& progress,
                          const std::function<void(const Synset&)>& visit);

} // namespace termfield
