// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/gaf_reader.h"

#include "model/io/annotations/column_rows.h"

namespace termfield {
namespace {

struct GafReader {
    Q_DECLARE_TR_FUNCTIONS(GafReader)
};

// The columns that are kept, counted from 0. Later ones differ between versions and are not used.
constexpr std::size_t databaseColumn = 0;
constexpr std::size_t idColumn = 1;
constexpr std::size_t symbolColumn = 2;
constexpr std::size_t qualifierColumn = 3;
constexpr std::size_t termColumn = 4;
constexpr std::size_t referenceColumn = 5;
constexpr std::size_t evidenceColumn = 6;
constexpr std::size_t taxonColumn = 12;
constexpr std::size_t dateColumn = 13;
constexpr std::size_t sourceColumn = 14;

std::optional<QString> whyMalformed(const ColumnRows& row)
{
    if (row.size() <= evidenceColumn) {
        return GafReader::tr("skipped, since it ends before column 7; GAF has 15 or 17 columns, "
                             "separated by tabs.");
    }
    if (row[databaseColumn].empty() || row[idColumn].empty()) {
        return GafReader::tr("skipped, since the object (columns 1 and 2) is missing.");
    }
    if (row[termColumn].empty()) {
        return GafReader::tr("skipped, since the term (column 5) is missing.");
    }
    return std::nullopt;
}

} // namespace

void readGaf(LineReader& file, RowSink& sink)
{
    std::string object;
    for (ColumnRows row(file); row.next();) {
        if (const auto cause = whyMalformed(row)) {
            sink.reject(row.line(), row.text(), *cause);
            continue;
        }
        object.assign(row[databaseColumn]).append(":").append(row[idColumn]);
        sink.add({object, row[termColumn], isNegated(row[qualifierColumn]), row[evidenceColumn],
                  row[qualifierColumn], row[taxonColumn], row[sourceColumn], row[referenceColumn],
                  0, row[symbolColumn]},
                 row[dateColumn], row.line());
    }
}

} // namespace termfield
