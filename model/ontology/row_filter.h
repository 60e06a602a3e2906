// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"
#include "model/support/progress.h"

#include <array>
#include <map>
#include <span>

namespace termfield {

/// A Facet is a column by which rows are filtered and grouped: a standard one, or a further column
/// of a table.
struct Facet {
    enum Kind : std::uint8_t { Evidence, Qualifier, Taxon, Source, Reference, Further };

    Facet(Kind standard) : kind(standard) {}
    explicit Facet(std::string_view furtherHeading) : kind(Further), heading(furtherHeading) {}

    Kind kind;
    std::string heading;

    bool operator==(const Facet&) const = default;
    /// Headings that differ only in letter case are equivalent.
    bool operator<(const Facet& other) const;
};

inline constexpr std::array standardFacets{Facet::Evidence, Facet::Qualifier, Facet::Taxon,
                                           Facet::Source, Facet::Reference};

/// Their names in options and files.
inline constexpr std::array<std::string_view, standardFacets.size()> facetKeywords{
    "evidence", "qualifier", "taxon", "source", "reference"};

/// Whether any row has a value in that column.
bool hasFacet(const AnnotationSet& annotations, const Facet& facet);
/// The facets in which the rows have values, the standard ones first.
std::vector<Facet> facetsOf(const AnnotationSet& annotations);
const SymbolTable& valuesOf(const AnnotationSet& annotations, const Facet& facet);
Symbol valueOf(const AnnotationSet& annotations, const AnnotationSet::Row& row, const Facet& facet);
/// The number of rows with each value. For taxa, sources and references it includes the rows that
/// were only summed.
std::vector<std::size_t> rowsByValue(const AnnotationSet& annotations, const Facet& facet);

/// Whether a cell is, or has between bars, the value of that name. Case is ignored, and "9606"
/// names "taxon:9606".
bool bearsName(std::string_view cell, std::string_view name);

/// A ValueFilter says which values of one facet are kept.
struct ValueFilter {
    std::vector<std::string> only; ///< Empty: any value.
    std::vector<std::string> excluded;

    bool isEmpty() const { return only.empty() && excluded.empty(); }
    bool admits(std::string_view cell) const;
    /// Leaves a value out, unless it is left out already.
    void exclude(std::string_view value);
    bool operator==(const ValueFilter&) const = default;
};

/// Entries from a user's file, with the path for saying where they came from.
struct ListFromFile {
    std::string path;
    std::vector<std::string> entries;

    bool operator==(const ListFromFile&) const = default;
};

/// A RowFilter says which rows are left out. Names that the data lacks match nothing.
struct RowFilter {
    ValueFilter evidence{{}, {"ND"}};
    ValueFilter qualifier;
    ValueFilter taxon;
    ValueFilter source;
    ValueFilter reference;
    std::map<Facet, ValueFilter> further;
    /// YYYYMMDD, both included; 0 for no bound. A row without a date fails any bound.
    std::uint32_t since = 0;
    std::uint32_t until = 0;
    /// The only objects to keep, if it lists any: by id, by id without its prefix, or by symbol.
    ListFromFile objects;
    /// Terms whose direct rows are left out. They leave the fit too, or they would seem unused.
    std::vector<std::string> excludedTerms;
    /// Whether to drop an object's annotation to a term if it has one to a term below.
    bool dropsRedundant = false;
    /// Whether to fit annotations as they are, even if they seem to include their terms' ancestors.
    bool keepsRedundant = false;

    /// The test of a row, both while it is read and in a refit. `passesValueFilters` is what the
    /// ValueFilters say, which callers ask only once for each distinct value. Lists of objects
    /// and of terms are matched against the whole set and the ontology instead. It is inline, so
    /// that a refit looks up only the columns that are tested. A refit fills the record only as far
    /// as its date.
    bool admits(const AnnotationRecord& row, bool passesValueFilters) const
    {
        return passesValueFilters && admitsDate(row.date);
    }
    bool admitsDate(std::uint32_t date) const
    {
        return date >= since && (until == 0 || (date != 0 && date <= until));
    }
    ValueFilter& operator[](const Facet& facet);
    const ValueFilter& operator[](const Facet& facet) const;
    bool operator==(const RowFilter&) const = default;
};

/// What a list may call an object: MGI:MGI:97490 is also MGI:97490, 97490 and its symbol.
std::array<std::string_view, 4> namesOfObject(std::string_view id, std::string_view symbol);

struct ObjectMatch {
    std::vector<bool> isListed; ///< By object.
    std::vector<std::string> unmatched;
};

ObjectMatch matchObjects(const AnnotationSet& annotations, std::span<const std::string> list,
                         const Progress& progress = {});

/// One of GO's groups of evidence codes.
struct EvidenceGroup {
    std::string_view name;
    std::vector<std::string> codes;
};

/// The groups: experimental, high-throughput, phylogenetic, computational and electronic.
const std::vector<EvidenceGroup>& evidenceGroups();
/// The names, with each group's name replaced by its codes.
std::vector<std::string> expandEvidenceGroups(std::span<const std::string> names);

} // namespace termfield
