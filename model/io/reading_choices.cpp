// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/reading_choices.h"

#include "model/core/named_values.h"

namespace termfield {
namespace {

using enum ColumnRole;

constexpr NamedValues<ColumnRole, 18> columnRoles{{{{Ignored, "ignore"},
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
                                                    {Namespace, "namespace"}}}};

} // namespace

QString roleName(ColumnRole role)
{
    return columnRoles.nameOf(role);
}

std::optional<ColumnRole> roleNamed(const QString& name)
{
    return columnRoles.valueNamed(name);
}

QStringList roleNames()
{
    return columnRoles.all();
}

FileChoices ReadingChoices::of(const QString& path) const
{
    const auto found = files.find(path);
    return found == files.end() ? FileChoices() : found->second;
}

QStringList SetChoices::paths() const
{
    QStringList all;
    std::ranges::transform(files, std::back_inserter(all), &SetFile::path);
    return all + constraintPaths;
}

} // namespace termfield
