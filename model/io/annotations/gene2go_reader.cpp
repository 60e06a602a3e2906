// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"

namespace termfield {
namespace {

constexpr std::size_t taxonInGene2Go = 0;
constexpr std::size_t geneInGene2Go = 1;
constexpr std::size_t termInGene2Go = 2;
constexpr std::size_t evidenceInGene2Go = 3;
constexpr std::size_t qualifierInGene2Go = 4;
constexpr std::size_t pubMedInGene2Go = 6;

} // namespace

void readGene2Go(AnnotationReading& reading)
{
    if (reading.ontology()) {
        reading.sink.requireOneTaxon();
    }
    std::string object;
    std::string qualifier;
    std::string references;
    for (ColumnRows row(reading.file); row.next();) {
        if (row.size() <= qualifierInGene2Go || !isDigits(row[taxonInGene2Go]) ||
            row.value(geneInGene2Go).empty() || row.value(termInGene2Go).empty()) {
            reading.sink.reject(row.line(), row.text(),
                                Io::tr("skipped, since it does not start with a taxon, a gene, "
                                       "a term, its evidence and a qualifier."));
            continue;
        }
        object.assign("NCBIGene:").append(row[geneInGene2Go]);
        qualifier = row.value(qualifierInGene2Go);
        std::ranges::replace(qualifier, ' ', '|');
        references.clear();
        for (const std::string_view number : partsOf(row.value(pubMedInGene2Go), "|")) {
            references.append(references.empty() ? "PMID:" : "|PMID:").append(number);
        }
        reading.sink.add({.object = object,
                          .term = row[termInGene2Go],
                          .negated = isNegated(qualifier),
                          .evidence = row.value(evidenceInGene2Go),
                          .qualifier = qualifier,
                          .taxon = row[taxonInGene2Go],
                          .source = {},
                          .reference = references},
                         {}, row.line());
    }
}

bool isGene2GoHeader(const Cells& headings)
{
    return headings.size() > 4 && headings[0] == "taxid" && headings[1] == "geneid" &&
           headings[2] == "goid" && headings[4] == "qualifier";
}

bool isGene2GoRow(const ColumnSplitter& row)
{
    return isDigits(row[0]) && isDigits(row[1]) && looksLikeId(row[2]) && isEvidenceCode(row[3]) &&
           row.size() >= 7 && !row.isLaidOutLikeGaf();
}

} // namespace termfield
