// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/curation_json.h"

#include "model/core/json_values.h"
#include "model/results/curation/origin_tables.h"

namespace termfield {

QJsonObject withRobustness(QJsonObject study, const ReportData& reportData)
{
    QJsonArray analyses = study[u"analyses"].toArray();
    for (qsizetype index = 0; index < std::ssize(reportData.robustness); ++index) {
        const std::vector<Robustness>& results = reportData.robustness[index];
        const QJsonArray rows = tableJson({{}, results.size(), FindingChecks::columns(results)});
        QJsonArray findings = analyses.at(index)[u"findings"].toArray();
        for (qsizetype row = 0; row < findings.size(); ++row) {
            findings[row] = jsonObject({{"robustness", rows[row]}}, findings.at(row).toObject());
        }
        analyses[index] = jsonObject({{"findings", findings}}, analyses.at(index).toObject());
    }
    return jsonObject({{"analyses", analyses}}, std::move(study));
}

QJsonObject originJson(const std::shared_ptr<const Origin>& origin)
{
    const auto firstRows = [](Table table) {
        table.rowCount = std::min<std::size_t>(table.rowCount, 20);
        return tableJson(table);
    };
    QJsonObject byColumn;
    for (const AnnotationSet::FurtherColumn& column : origin->annotations->furtherColumns()) {
        if (const Facet facet(column.heading); origin->groupsByFacet.contains(facet)) {
            byColumn[toQString(column.heading)] = firstRows(OriginTables::groups(origin, facet));
        }
    }
    return jsonObject({{"rows", jsonCount(origin->rows.size())},
                       {"qualifying_rows", jsonCount(origin->qualifyingRows.size())},
                       {"objects", jsonCount(origin->objects.size())},
                       {"by_evidence", firstRows(OriginTables::groups(origin, Facet::Evidence))},
                       {"by_source", firstRows(OriginTables::groups(origin, Facet::Source))},
                       {"by_reference", firstRows(OriginTables::groups(origin, Facet::Reference))},
                       {"by_taxon", firstRows(OriginTables::groups(origin, Facet::Taxon))},
                       {"by_column", byColumn},
                       {"by_set", tableJson(OriginTables::sets(origin))},
                       {"contributing_terms", firstRows(OriginTables::contributions(origin))}});
}

} // namespace termfield
