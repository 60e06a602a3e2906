// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/gene2go_reader.h"

#include "model/io/annotations/column_rows.h"

namespace termfield {
namespace {

struct Gene2GoReader {
    Q_DECLARE_TR_FUNCTIONS(Gene2GoReader)
};

constexpr std::size_t taxonColumn = 0;
constexpr std::size_t geneColumn = 1;
constexpr std::size_t termColumn = 2;
constexpr std::size_t evidenceColumn = 3;
constexpr std::size_t qualifierColumn = 4;
constexpr std::size_t pubMedColumn = 6;

} // namespace

void readGene2Go(LineReader& file, RowSink& sink)
{
    std::string object;
    std::string qualifier;
    std::string references;
    for (ColumnRows row(file); row.next();) {
        const auto value = [&](std::size_t column) {
            return row[column] == "-" ? std::string_view() : row[column];
        };
        if (row.size() <= qualifierColumn || !isDigits(row[taxonColumn]) ||
            value(geneColumn).empty() || value(termColumn).empty()) {
            sink.reject(row.line(), row.text(),
                        Gene2GoReader::tr("skipped, since it does not start with a taxon, a gene, "
                                          "a term, its evidence and a qualifier."));
            continue;
        }
        object.assign("NCBIGene:").append(row[geneColumn]);
        qualifier = value(qualifierColumn);
        std::ranges::replace(qualifier, ' ', '|');
        references.clear();
        for (const std::string_view number : partsOf(value(pubMedColumn), "|")) {
            references.append(references.empty() ? "PMID:" : "|PMID:").append(number);
        }
        sink.add({object,
                  row[termColumn],
                  isNegated(qualifier),
                  value(evidenceColumn),
                  qualifier,
                  row[taxonColumn],
                  {},
                  references},
                 {}, row.line());
    }
}

} // namespace termfield
