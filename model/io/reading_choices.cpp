// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/reading_choices.h"

#include "model/support/ascii.h"

#include <algorithm>
#include <array>

namespace termfield {
namespace {

using enum ColumnRole;

using NamedRole = std::pair<ColumnRole, const char*>;
constexpr auto columnRoles = std::to_array<NamedRole>({
    {Ignored, "ignore"},
    {Object, "object"},
    {Term, "term"},
    {Count, "count"},
    {Qualifier, "qualifier"},
    {Evidence, "evidence"},
    {Reference, "reference"},
    {Taxon, "taxon"},
    {Source, "source"},
    {Date, "date"},
    {Child, "child"},
    {Parent, "parent"},
    {Name, "name"},
    {Synonyms, "synonyms"},
    {Definition, "definition"},
    {Obsolete, "obsolete"},
    {Relation, "relation"},
    {Namespace, "namespace"},
});

} // namespace

QString roleName(ColumnRole role)
{
    return QLatin1String(std::ranges::find(columnRoles, role, &NamedRole::first)->second);
}

std::optional<ColumnRole> roleNamed(const QString& name)
{
    const qsizetype index = roleNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(columnRoles[index].first);
}

QStringList roleNames()
{
    QStringList names;
    for (const auto& [role, name] : columnRoles) {
        names << QLatin1String(name);
    }
    return names;
}

FileChoices ReadingChoices::of(const QString& path) const
{
    const auto found = files.find(path);
    return found == files.end() ? FileChoices() : found->second;
}

std::optional<Facet> SetChoices::splitFacet() const
{
    if (splitBy.isEmpty()) {
        return std::nullopt;
    }
    const std::string name = splitBy.toStdString();
    const auto* const standard = std::ranges::find(facetKeywords, asciiLowered(name));
    return standard == facetKeywords.end()
               ? Facet(name)
               : Facet(standardFacets[standard - facetKeywords.begin()]);
}

QStringList SetChoices::paths() const
{
    QStringList all;
    std::ranges::transform(files, std::back_inserter(all), &SetFile::path);
    return all + constraintPaths;
}

} // namespace termfield
