// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/annotations/row_sink.h"
#include "model/io/format_registry.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

constexpr std::size_t attributesInGff = 8;

std::string_view gffAttribute(std::string_view attributes, std::string_view tag)
{
    for (std::string_view pair : partsOf(attributes, ";")) {
        if (trimmed(takeUntil(pair, '=')) == tag) {
            return pair;
        }
    }
    return {};
}

std::string percentDecoded(std::string_view text)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArrayView(text).toByteArray()))
        .toStdString();
}

} // namespace

bool isGff3Row(const ColumnSplitter& row)
{
    return row.size() == attributesInGff + 1 && isDigits(row[3]) && isDigits(row[4]) &&
           row[6].size() == 1 && row[attributesInGff].find('=') != npos;
}

void readGff3(AnnotationReading& reading)
{
    LineReader& file = reading.file;
    ColumnSplitter row(file.head());
    // Sequences may follow the features.
    for (auto line = file.next(); line && !line->starts_with("##FASTA") && !line->starts_with('>');
         line = file.next()) {
        row.split(*line);
        if (row.isBlank() || row.isComment()) {
            continue;
        }
        const std::string_view attributes = row[attributesInGff];
        const std::vector terms = partsOf(gffAttribute(attributes, "Ontology_term"), ",\"");
        // InterProScan's matches are features of their own, but it is their target that has the
        // terms.
        std::string_view id = gffAttribute(attributes, "Target");
        id = row[2] == "protein_match" ? takeUntil(id, ' ') : std::string_view();
        for (const char* tag : {"ID", "Parent", "Name"}) {
            id = id.empty() ? gffAttribute(attributes, tag) : id;
        }
        if (row.size() <= attributesInGff || (!terms.empty() && id.empty())) {
            reading.sink.reject(
                file.lineNumber(), *line,
                Io::tr("skipped, since it is not nine columns with an ID in the last."));
            continue;
        }
        for (const std::string_view term : terms) {
            const std::string object = percentDecoded(id);
            const std::string termId = percentDecoded(term);
            AnnotationRecord record;
            record.object = object;
            record.term = termId;
            record.source = row[1] == "." ? std::string_view() : row[1];
            reading.sink.add(record, {}, file.lineNumber());
        }
    }
}

} // namespace termfield
