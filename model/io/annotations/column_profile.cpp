// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_profile.h"

#include "model/core/strings.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <cmath>

namespace termfield {
namespace {

bool isQualifier(std::string_view cell)
{
    constexpr std::array starts{
        "not|",    "not ",         "enables",          "involved_in",    "located_in",
        "part_of", "is_active_in", "acts_upstream_of", "contributes_to", "colocalizes_with"};
    const std::string lowered = asciiLowered(cell);
    return lowered == "not" || std::ranges::any_of(starts, [&](const char* start) {
               return lowered.starts_with(start);
           });
}

std::optional<ColumnRole> roleOfValue(std::string_view cell)
{
    const std::string prefix = cell.find(':') == npos ? "" : prefixOf(cell);
    if (isEvidenceCode(cell) || prefix == "eco") {
        return ColumnRole::Evidence;
    }
    if (prefix == "taxon" || prefix == "ncbitaxon") {
        return ColumnRole::Taxon;
    }
    if (prefix == "pmid" || prefix == "doi" || cell.starts_with("GO_REF:")) {
        return ColumnRole::Reference;
    }
    if (const auto date = parseDate(cell);
        date && cell.size() > 4 && *date / 1'000'000 >= 19 && *date / 1'000'000 <= 20) {
        return ColumnRole::Date;
    }
    return isQualifier(cell) ? std::optional(ColumnRole::Qualifier) : std::nullopt;
}

void addCell(ColumnProfile& profile, std::string_view cell, const TermCell& found)
{
    const auto role = roleOfValue(cell);
    profile.role = profile.filled == 0 || profile.role == role ? role : std::nullopt;
    ++profile.filled;
    if (found.ids + found.names > 0) {
        ++(found.ids > 0 ? profile.ids : profile.names);
    }
    profile.lostIds += found.ids + found.names + found.foreign == 0 ? 1 : 0;
    profile.lists += found.terms.size() > 1 ? 1 : 0;
    const bool isNumber =
        isDigits(cell.substr(0, 1)) && (hasOnlyNumerals(cell) || parseCount(cell));
    profile.numbers += isNumber ? 1 : 0;
    const double value = QByteArrayView(cell).toDouble();
    profile.fractions += value > std::floor(value) ? 1 : 0;
    profile.phrases += cell.find(' ') == npos ? 0 : 1;
    profile.distinct.insert(cell);
}

std::vector<TermIndex> termsIn(std::string_view cell, TermFinder& finder)
{
    std::vector<TermIndex> terms;
    std::ranges::transform(finder.find(cell).terms, std::back_inserter(terms),
                           [&](std::string_view id) { return finder.ontology().resolve(id).term; });
    std::erase(terms, noTerm);
    return terms;
}

std::set<TermIndex> withAncestors(std::vector<TermIndex> open, const Ontology& ontology)
{
    std::set<TermIndex> found;
    while (!open.empty()) {
        const TermIndex term = open.back();
        open.pop_back();
        if (found.insert(term).second) {
            std::ranges::transform(ontology.linksFrom(term), std::back_inserter(open),
                                   &Link::parent);
        }
    }
    return found;
}

} // namespace

std::vector<ColumnProfile> profileColumns(const Cells& header, std::span<const TableRow> rows,
                                          TermFinder& finder)
{
    std::vector<ColumnProfile> profiles(header.size());
    for (const TableRow& row : rows) {
        profiles.resize(std::max(profiles.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (const std::string& cell = row.cells[column]; !cell.empty()) {
                addCell(profiles[column], cell, finder.find(cell));
            }
        }
    }
    for (std::size_t column = 0; column < header.size(); ++column) {
        profiles[column].heading = header[column];
        if (const auto role = annotationRoleOf(header[column])) {
            profiles[column].role = role;
        } else if (profiles[column].role == ColumnRole::Evidence &&
                   prefixOf(*profiles[column].distinct.begin()) == "eco" &&
                   std::ranges::count(header, ColumnRole::Evidence, annotationRoleOf) > 0) {
            // QuickGO gives ECO's class beside the code that filters know.
            profiles[column].role.reset();
        }
    }
    return profiles;
}

TermColumns::TermColumns(std::span<const TableRow> sample, std::size_t first, std::size_t second,
                         TermFinder& finder)
{
    constexpr std::size_t enough = 200;
    const Ontology& ontology = finder.ontology();
    std::array<std::set<Symbol>, 2> namespaces;
    bool isAlwaysAbove = true;
    std::size_t above = 0;
    for (const TableRow& row : sample) {
        areCopies = areCopies && cellAt(row.cells, first) == cellAt(row.cells, second);
        const std::array terms{termsIn(cellAt(row.cells, first), finder),
                               termsIn(cellAt(row.cells, second), finder)};
        for (const std::size_t side : {0, 1}) {
            for (const TermIndex term : terms[side]) {
                namespaces[side].insert(ontology[term].nameSpace);
            }
        }
        if (terms[0].empty() || terms[1].empty() || rows == enough) {
            continue;
        }
        ++rows;
        alike += terms[0].front() == terms[1].front() ? 1 : 0;
        const std::set reached =
            isAlwaysAbove ? withAncestors(terms[0], ontology) : std::set<TermIndex>();
        isAlwaysAbove =
            std::ranges::all_of(terms[1], [&](TermIndex term) { return reached.contains(term); });
        above += std::ranges::find_first_of(terms[0], terms[1]) == terms[0].end() ? 1 : 0;
    }
    secondHoldsAncestors = isAlwaysAbove && 2 * above > rows;
    shareNamespace =
        std::ranges::find_first_of(namespaces[0], namespaces[1]) != namespaces[0].end();
}

} // namespace termfield
