// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace termfield {

/// One side of a rule in a Solr synonym file. A list has one side, and a mapping with "=>" has two.
struct SolrSide {
    struct Entry {
        std::string_view written; ///< All between its commas.
        std::string word;         ///< Without escapes and boost.
    };

    std::string_view written;
    std::vector<Entry> entries; ///< Those that are not blank.
};

/// The sides of a line of UTF-8, into which they point. A comment and a blank line
/// have none.
std::vector<SolrSide> splitSolrRule(std::string_view line);

} // namespace termfield
