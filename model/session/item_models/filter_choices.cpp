// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/item_models/filter_choices.h"

#include "model/core/strings.h"

#include <QMap>

#include <algorithm>

namespace termfield {

std::vector<FilterChoices::Preset> FilterChoices::evidencePresets()
{
    std::vector<Preset> presets{
        {"allEvidence", tr("All"), tr("All but ND, which means “no data”."), RowFilter().evidence},
        {"manual", tr("Not Electronic"), tr("All but IEA and ND."), {{}, {"ND", "IEA"}}}};
    const QStringList titles{tr("Experimental"), tr("High-throughput"), tr("Phylogenetic"),
                             tr("Computational"), tr("Electronic")};
    for (qsizetype index = 0; const auto& [name, codes] : evidenceGroups()) {
        const QString help = tr("Only %1.").arg(toQStringList(codes).join(u", "));
        presets.push_back({name, titles[index++], help, {codes, {"ND"}}});
    }
    return presets;
}

std::map<Facet, std::vector<FilterChoices::CountedValue>>
FilterChoices::values(const AnnotationSet& annotations)
{
    std::vector<std::size_t> rowsOfProvenance(annotations.provenances().size());
    for (const AnnotationSet::Row& row : annotations.rows()) {
        rowsOfProvenance[row.provenance] +=
            annotations.provenances()[row.provenance].negated ? 0 : 1;
    }
    std::map<Facet, std::vector<CountedValue>> byFacet;
    for (const Facet& facet : facetsOf(annotations)) {
        if (facet == Facet::Reference) {
            continue;
        }
        const SymbolTable& names = valuesOf(annotations, facet);
        std::vector<CountedValue>& counted = byFacet[facet];
        counted.resize(names.size());
        for (Symbol provenance = 0; provenance < rowsOfProvenance.size(); ++provenance) {
            const Symbol value = valueOf(annotations, {.provenance = provenance}, facet);
            counted[value] = {counted[value].first + rowsOfProvenance[provenance], names[value]};
        }
        std::erase_if(counted,
                      [](const auto& entry) { return entry.first == 0 || entry.second.empty(); });
        std::ranges::sort(counted, std::greater());
    }
    return byFacet;
}

void FilterChoices::admit(ValueFilter& filter, const std::string& value)
{
    std::erase_if(filter.excluded, [&](const std::string& name) { return bearsName(value, name); });
    if (!filter.admits(value)) {
        filter.only.push_back(value);
    }
}

QString FilterChoices::speciesName(const QString& taxon)
{
    static const QMap<int, const char*> species{{3702, "Arabidopsis thaliana"},
                                                {4896, "Schizosaccharomyces pombe"},
                                                {6239, "Caenorhabditis elegans"},
                                                {7227, "Drosophila melanogaster"},
                                                {7955, "Danio rerio"},
                                                {9031, "Gallus gallus"},
                                                {9606, "Homo sapiens"},
                                                {9823, "Sus scrofa"},
                                                {9913, "Bos taurus"},
                                                {10090, "Mus musculus"},
                                                {10116, "Rattus norvegicus"},
                                                {284812, "Schizosaccharomyces pombe 972h-"},
                                                {511145, "Escherichia coli K-12 MG1655"},
                                                {559292, "Saccharomyces cerevisiae S288C"}};
    return QString::fromLatin1(species.value(taxon.toInt()));
}

} // namespace termfield
