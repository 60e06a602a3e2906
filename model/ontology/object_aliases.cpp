// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/object_aliases.h"

#include <algorithm>
#include <map>

namespace termfield {
namespace {

/// One way to shorten ids: leaving out a certain prefix, or else writing the symbol.
struct Abbreviation {
    std::size_t objects = 0; ///< To which it applies.
    std::vector<ObjectAliases::Pair> matches;
};

/// By the prefix that is left out; the empty one stands for symbols.
std::map<std::string_view, Abbreviation> findAbbreviations(const AnnotationSet& annotations)
{
    const SymbolTable& objects = annotations.objects();
    // Two ids that one file tells apart are two objects.
    std::vector<std::vector<std::size_t>> filesOf(objects.size());
    for (std::size_t file = 0; file < annotations.files().size(); ++file) {
        for (const std::size_t index : annotations.rowsOfFile(file)) {
            if (auto& files = filesOf[annotations.rows()[index].object];
                files.empty() || files.back() != file) {
                files.push_back(file);
            }
        }
    }
    std::map<std::string_view, Abbreviation> abbreviations;
    for (Symbol object = 0; object < objects.size(); ++object) {
        const auto offer = [&](std::string_view prefix, std::string_view name) {
            Abbreviation& abbreviation = abbreviations[prefix];
            ++abbreviation.objects;
            if (const auto alias = objects.find(name);
                alias && std::ranges::find_first_of(filesOf[*alias], filesOf[object]) ==
                             filesOf[*alias].end()) {
                abbreviation.matches.push_back({*alias, object});
            }
        };
        const std::string_view id = objects[object];
        for (const std::string_view name : withoutPrefixes(id)) {
            offer(id.substr(0, id.size() - name.size()), name);
        }
        if (const std::string_view symbol = annotations.objectName(object);
            !symbol.empty() && !id.ends_with(symbol)) {
            offer({}, symbol);
        }
    }
    return abbreviations;
}

} // namespace

std::vector<std::string_view> withoutPrefixes(std::string_view id)
{
    std::vector<std::string_view> names;
    for (const std::size_t colon : {id.find(':'), id.rfind(':')}) {
        if (colon != std::string_view::npos && (names.empty() || colon != id.find(':'))) {
            names.push_back(id.substr(colon + 1));
        }
    }
    return names;
}

ObjectAliases findObjectAliases(const AnnotationSet& annotations)
{
    const SymbolTable& objects = annotations.objects();
    const std::size_t bareIds = std::ranges::count_if(
        objects, [](std::string_view id) { return id.find(':') == std::string_view::npos; });

    // For each alias, its candidates by the number of matches that speak for their abbreviation.
    std::map<Symbol, std::multimap<std::size_t, Symbol, std::greater<>>> candidates;
    for (const auto& [prefix, abbreviation] : findAbbreviations(annotations)) {
        const std::size_t matches = abbreviation.matches.size();
        // Any dense range of numbers holds all of a smaller set, which symbols seldom do.
        const bool numbersFit = 2 * matches >= bareIds;
        const bool symbolsFit = 2 * matches >= std::min(bareIds, abbreviation.objects);
        for (const auto& [alias, object] : abbreviation.matches) {
            const bool isNumber =
                objects[alias].find_first_not_of("0123456789") == std::string_view::npos;
            const bool fits = isNumber ? numbersFit : symbolsFit || !prefix.empty();
            candidates[alias].emplace(fits ? matches : 0, object);
        }
    }
    ObjectAliases aliases;
    for (const auto& [alias, ranked] : candidates) {
        const auto [support, object] = *ranked.begin();
        // The object may be an alias itself, as "MGI:1" is between "1" and "MGI:MGI:1".
        const auto fullest = std::ranges::max_element(
            ranked.begin(), ranked.upper_bound(support), {},
            [&](const auto& candidate) { return objects[candidate.second].size(); });
        const bool isUnique =
            std::all_of(ranked.begin(), ranked.upper_bound(support), [&](const auto& candidate) {
                return candidate.second == fullest->second ||
                       std::ranges::count(withoutPrefixes(objects[fullest->second]),
                                          objects[candidate.second]) > 0;
            });
        if (support > 0 && isUnique) {
            aliases.plain.push_back({alias, fullest->second});
        } else {
            aliases.doubtful.push_back({alias, object});
        }
    }
    return aliases;
}

} // namespace termfield
