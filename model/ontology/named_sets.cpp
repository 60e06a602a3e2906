// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/named_sets.h"

#include "model/ontology/taxon_id.h"

#include <map>

namespace termfield {
namespace {

/// The set's name for each value of the facet, by Symbol. GAF may add a host after a bar.
std::vector<std::string> setNamesOf(const AnnotationSet& annotations, const Facet& facet)
{
    std::vector<std::string> names;
    for (const std::string_view value : valuesOf(annotations, facet)) {
        const auto taxon =
            facet == Facet::Taxon ? canonicalTaxon(value.substr(0, value.find('|'))) : std::nullopt;
        names.push_back(taxon.value_or(std::string(value)));
    }
    return names;
}

/// Each of those names with its number of rows, the largest first.
std::vector<std::pair<std::string, std::size_t>> rowsByName(const AnnotationSet& annotations,
                                                            const Facet& facet)
{
    const std::vector<std::string> names = setNamesOf(annotations, facet);
    const std::vector<std::size_t> ofValue = rowsByValue(annotations, facet);
    std::map<std::string, std::size_t> ofName;
    for (Symbol value = 0; value < names.size(); ++value) {
        ofName[names[value]] += ofValue[value];
    }
    std::erase_if(ofName, [](const auto& entry) { return entry.second == 0; });
    std::vector<std::pair<std::string, std::size_t>> rows(ofName.begin(), ofName.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& entry) { return entry.second; });
    return rows;
}

} // namespace

std::string taxonOfRows(const AnnotationSet& annotations)
{
    const auto rows = rowsByName(annotations, Facet::Taxon);
    const std::size_t all =
        annotations.rowsRead() - annotations.malformed().count - annotations.unwanted().count;
    return !rows.empty() && 20 * rows.front().second >= 19 * all
               ? canonicalTaxon(rows.front().first).value_or("")
               : "";
}

std::vector<NamedSet> splitSet(const AnnotationSet& annotations, const Facet& facet,
                               const Progress& progress)
{
    const std::vector<std::string> names = setNamesOf(annotations, facet);
    std::vector<NamedSet> sets;
    const auto rows = rowsByName(annotations, facet);
    for (const auto& entry : std::span(rows).first(rows.size() > maxSets ? 0 : rows.size())) {
        const std::string& name = entry.first;
        const auto part = std::make_shared<AnnotationSet>();
        const auto belongs = [&](std::size_t row) {
            return names[valueOf(annotations, annotations.rows()[row], facet)] == name;
        };
        // A skipped row has no value, and is reported once.
        part->append(annotations, belongs, sets.empty(), progress);
        sets.push_back(
            {name.empty() || name == poolName ? "(" + name + ")" : name, taxonOfRows(*part), part});
    }
    return sets;
}

std::shared_ptr<const AnnotationSet> poolOf(std::span<const NamedSet> sets,
                                            const Progress& progress)
{
    if (sets.size() == 1) {
        return sets.front().annotations;
    }
    const auto pool = std::make_shared<AnnotationSet>();
    for (const NamedSet& set : sets) {
        pool->append(*set.annotations, [](std::size_t) { return true; }, true, progress);
    }
    return pool;
}

} // namespace termfield
