// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_profile.h"

#include "model/core/strings.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <ranges>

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

void addCell(ColumnProfile& profile, std::size_t row, std::string_view cell, TermFinder& finder)
{
    const auto role = roleOfValue(cell);
    profile.role = profile.cells.empty() || profile.role == role ? role : std::nullopt;
    profile.cells[row] = cell;
    profile.distinct.insert(cell);
    for (const TermIndex term : finder.termsIn(cell)) {
        profile.namespaces.insert(finder.ontology()[term].nameSpace);
    }
    const TermCell& found = finder.find(cell);
    if (found.ids + found.names > 0) {
        ++(found.ids > 0 ? profile.ids : profile.names);
    } else if (found.foreign == 0) {
        ++profile.lostIds;
    }
    profile.hasLists |= found.terms.size() > 1;
}

} // namespace

bool areImplied(const std::vector<TermIndex>& terms, std::vector<TermIndex> others,
                const Ontology& ontology)
{
    std::set<TermIndex> reached;
    while (!others.empty()) {
        const TermIndex term = others.back();
        others.pop_back();
        if (reached.insert(term).second) {
            std::ranges::transform(ontology.linksFrom(term), std::back_inserter(others),
                                   &Link::parent);
        }
    }
    return std::ranges::all_of(terms, [&](TermIndex term) { return reached.contains(term); });
}

bool ColumnProfile::isMostly(const std::function<bool(std::string_view)>& test) const
{
    return 2 * std::ranges::count_if(std::views::values(cells), test) > std::ssize(cells);
}

std::vector<ColumnProfile> profileColumns(const TableFrame& frame, TermFinder& finder)
{
    std::vector<ColumnProfile> profiles(frame.width());
    for (std::size_t row = 0; row < frame.rows.size(); ++row) {
        const Cells& cells = frame.rows[row].cells;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!cells[column].empty() && !finder.isNothing(cells[column])) {
                addCell(profiles[column], row, cells[column], finder);
            }
        }
    }
    std::set<std::optional<ColumnRole>> headed;
    std::ranges::transform(frame.header, std::inserter(headed, headed.end()), annotationRoleOf);
    for (std::size_t column = 0; ColumnProfile& profile : profiles) {
        profile.heading = cellAt(frame.header, column);
        profile.column = column++;
        if (const auto role = annotationRoleOf(profile.heading)) {
            profile.role = role;
        } else if (profile.role && profile.role != ColumnRole::Qualifier &&
                   headed.contains(profile.role)) {
            // A heading outranks values, as where QuickGO gives ECO's class beside the evidence
            // code.
            profile.role = ColumnRole::Ignored;
        }
    }
    return profiles;
}

double shareImplied(const ColumnProfile& column, const ColumnProfile& other, TermFinder& finder)
{
    double rows = 0;
    double implied = 0;
    for (const auto& [row, cell] : column.cells) {
        const bool hasOther = other.cells.contains(row);
        const std::vector beside = finder.termsIn(hasOther ? other.cells.at(row) : "");
        // A term that the ontology lacks shows nothing either way.
        if (const std::vector terms = finder.termsIn(cell);
            !terms.empty() && (!hasOther || !beside.empty())) {
            ++rows;
            implied += areImplied(terms, beside, finder.ontology()) ? 1 : 0;
        }
    }
    return implied / std::max(rows, 1.0);
}

} // namespace termfield
