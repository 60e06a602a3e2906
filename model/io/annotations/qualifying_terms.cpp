// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/qualifying_terms.h"

#include <algorithm>

namespace termfield {

void appendQualifyingTerms(std::string_view cell, QualifyingRole role,
                           std::vector<QualifyingTerm>& terms)
{
    const auto separates = [](char c) {
        return c == '(' || c == ')' || c == ',' || c == ';' || c == '|' || c == ' ';
    };
    while (!cell.empty()) {
        const std::string_view word =
            cell.substr(0, std::ranges::find_if(cell, separates) - cell.begin());
        cell.remove_prefix(word.size());
        // GPAD 2.0 writes the relation before the bracket as an id too.
        if (word.find(':') != std::string_view::npos && !cell.starts_with('(')) {
            terms.push_back({role, word});
        }
        cell.remove_prefix(cell.empty() ? 0 : 1);
    }
}

} // namespace termfield
