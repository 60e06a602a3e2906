// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/reading_choices.h"

#include "model/core/strings.h"
#include "model/support/ascii.h"

#include <algorithm>

namespace termfield {

QStringList roleNames()
{
    // In the order of ColumnRole.
    return u"ignore object term count qualifier evidence reference taxon source date child parent "
           u"name synonyms definition obsolete relation namespace"_s.split(u' ');
}

QString roleName(ColumnRole role)
{
    return roleNames().at(static_cast<int>(role));
}

std::optional<ColumnRole> roleNamed(const QString& name)
{
    const qsizetype index = roleNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<ColumnRole>(index));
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
