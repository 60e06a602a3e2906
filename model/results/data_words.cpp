// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/data_words.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/ontology/row_filter.h"

#include <algorithm>
#include <ranges>

namespace termfield {

QString DataWords::object(ObjectKind kind)
{
    return QStringList{tr("Object"), tr("Gene"), tr("Disease"), tr("Paper"), tr("Product")}.at(
        static_cast<int>(kind));
}

QString DataWords::objects(ObjectKind kind)
{
    return QStringList{tr("Objects"), tr("Genes"), tr("Diseases"), tr("Papers"), tr("Products")}.at(
        static_cast<int>(kind));
}

QString DataWords::counted(ObjectKind kind, std::uint64_t count, const QLocale& locale)
{
    // A table of counts may be over more objects than Qt's plurals can take.
    const int few = static_cast<int>(std::min<std::uint64_t>(count, 100));
    return QStringList{tr("%1 object(s)", nullptr, few), tr("%1 gene(s)", nullptr, few),
                       tr("%1 disease(s)", nullptr, few), tr("%1 paper(s)", nullptr, few),
                       tr("%1 product(s)", nullptr, few)}
        .at(static_cast<int>(kind))
        .arg(countText(static_cast<double>(count), locale));
}

QString DataWords::relation(const Ontology& ontology, std::string_view name)
{
    if (ontology.kind() == Ontology::Kind::Logical ||
        (name != isARelation && name != partOfRelation)) {
        return excerpt(name);
    }
    return name == isARelation ? tr("broader") : tr("part of");
}

bool DataWords::concernsOrganisms(const Dataset& dataset)
{
    return dataset.ontology->kind() == Ontology::Kind::Logical || !dataset.constraints.empty() ||
           hasFacet(*dataset.annotations, Facet::Taxon) ||
           std::ranges::any_of(dataset.sets,
                               [](const NamedSet& set) { return !set.taxon.empty(); });
}

QString DataWords::subset(const Ontology& ontology, std::string_view name)
{
    if (name.find("://") == std::string_view::npos) {
        return excerpt(name);
    }
    constexpr std::size_t mostNamed = 3;
    QStringList members;
    for (const TermIndex term : ontology.subset(name) | std::views::take(mostNamed + 1)) {
        members << (std::cmp_equal(members.size(), mostNamed) ? u"…"_s
                                                              : excerpt(ontology[term].label()));
    }
    return tr("%1: %2").arg(excerpt(name.substr(name.find_last_of("/#", name.size() - 2) + 1)),
                            members.join(u", "));
}

} // namespace termfield
