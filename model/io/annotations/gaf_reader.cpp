// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"

namespace termfield {
namespace {

// The columns that are kept, counted from 0.
constexpr std::size_t databaseInGaf = 0;
constexpr std::size_t idInGaf = 1;
constexpr std::size_t symbolInGaf = 2;
constexpr std::size_t qualifierInGaf = 3;
constexpr std::size_t termInGaf = 4;
constexpr std::size_t referenceInGaf = 5;
constexpr std::size_t evidenceInGaf = 6;
constexpr std::size_t taxonInGaf = 12;
constexpr std::size_t dateInGaf = 13;
constexpr std::size_t sourceInGaf = 14;
constexpr std::size_t extensionInGaf = 15;

auto whyNotGaf(const ColumnRows& row) -> std::optional<QString>
{
    if (row.size() <= evidenceInGaf) {
        return Io::tr("skipped, since it ends before column 7; GAF has 15 or 17 columns, "
                      "separated by tabs.");
    }
    if (row[databaseInGaf].empty() || row[idInGaf].empty()) {
        return Io::tr("skipped, since the object (columns 1 and 2) is missing.");
    }
    if (row[termInGaf].empty()) {
        return Io::tr("skipped, since the term (column 5) is missing.");
    }
    return std::nullopt;
}

} // namespace

void readGaf(AnnotationReading& reading)
{
    std::string object;
    std::vector<QualifyingTerm> extensions;
    for (ColumnRows row(reading.file); row.next();) {
        if (const auto cause = whyNotGaf(row)) {
            reading.sink.reject(row.line(), row.text(), *cause);
            continue;
        }
        object.assign(row[databaseInGaf]).append(":").append(row[idInGaf]);
        extensions.clear();
        appendQualifyingTerms(row[extensionInGaf], QualifyingRole::Extension, extensions);
        reading.sink.add({.object = object,
                          .term = row[termInGaf],
                          .negated = isNegated(row[qualifierInGaf]),
                          .evidence = row[evidenceInGaf],
                          .qualifier = row[qualifierInGaf],
                          .taxon = row[taxonInGaf],
                          .source = row[sourceInGaf],
                          .reference = row[referenceInGaf],
                          .objectName = row[symbolInGaf],
                          .qualifyingTerms = extensions},
                         row[dateInGaf], row.line());
    }
}

bool isGafRow(const ColumnSplitter& row)
{
    return row.isLaidOutLikeGaf() && row.isAspect(8);
}

} // namespace termfield
