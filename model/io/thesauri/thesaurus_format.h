// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/io/registered_format.h"

namespace termfield {

struct ThesaurusEntry;

/// A ThesaurusFormat refers to one entry of the registry in thesaurus_readers.h.
struct ThesaurusFormat : RegisteredFormat<ThesaurusFormat, ThesaurusEntry> {
    using RegisteredFormat::RegisteredFormat;
    static std::vector<ThesaurusFormat> all();

    // NOLINTNEXTLINE(readability-identifier-naming): they are used like enumerators.
    static const ThesaurusFormat WordNet, Moby, OpenThesaurus, Solr, Pairs;
};

struct ThesaurusGuess {
    ThesaurusFormat format = ThesaurusFormat::Pairs;
    /// Set if the file has its format's signature, and so is a thesaurus even if nobody said so.
    bool hasSignature = false;
    /// Another format that the content fits as well.
    std::optional<ThesaurusFormat> rival = {};
};

/// The format of a thesaurus that is a folder, given the folder or a file in it.
std::optional<ThesaurusFormat> thesaurusFolderFormat(const QString& path);
/// Guesses the format from the start of a file; nothing if none fits. The name decides only between
/// a table and Solr lists of two words.
std::optional<ThesaurusGuess> guessThesaurusFormat(std::string_view head, const QString& name = {});

} // namespace termfield
