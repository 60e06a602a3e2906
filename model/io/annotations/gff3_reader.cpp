// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/annotations/row_sink.h"
#include "model/io/format_registry.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

constexpr std::size_t attributesInGff = 8;

/// The values of an attribute, which some programs repeat or write in another case.
std::vector<std::string_view> gffValues(const ColumnSplitter& row, std::string_view tag)
{
    std::vector<std::string_view> values;
    for (std::string_view pair : partsOf(row[attributesInGff], ";")) {
        if (equalIgnoringCase(trimmed(takeUntil(pair, '=')), tag)) {
            std::ranges::copy(partsOf(pair, ",\""), std::back_inserter(values));
        }
    }
    return values;
}

std::string_view gffValue(const ColumnSplitter& row, std::string_view tag)
{
    const std::vector values = gffValues(row, tag);
    return values.empty() ? std::string_view() : values.front();
}

std::string_view idOfFeature(const ColumnSplitter& row)
{
    // InterProScan's matches are features of their own, but it is their target that has the terms.
    std::string_view id = row[2] == "protein_match" ? gffValue(row, "Target") : std::string_view();
    id = id.substr(0, id.find(' '));
    id = id == "null" ? row[0] : id;
    for (const char* tag : {"ID", "Parent", "Name"}) {
        id = id.empty() ? gffValue(row, tag) : id;
    }
    return id;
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
    std::map<std::string, std::string, std::less<>> objectOfFeature; // Of those with terms.
    // Sequences may follow the features.
    for (auto line = file.next(); line && !line->starts_with("##FASTA") && !line->starts_with('>');
         line = file.next()) {
        row.split(*line);
        if (row.isBlank() || row.isComment()) {
            continue;
        }
        const std::vector terms = gffValues(row, "Ontology_term");
        const std::string_view id = idOfFeature(row);
        if (row.size() <= attributesInGff || (!terms.empty() && id.empty())) {
            reading.sink.reject(
                file.lineNumber(), *line,
                Io::tr("skipped, since it is not nine columns with an ID in the last."));
            continue;
        }
        // MAKER repeats a gene's terms on its transcripts, which are not further objects.
        const auto parent = objectOfFeature.find(gffValue(row, "Parent"));
        for (const std::string_view term : terms) {
            const std::string& object =
                objectOfFeature
                    .emplace(id,
                             parent == objectOfFeature.end() ? percentDecoded(id) : parent->second)
                    .first->second;
            const std::string termId = percentDecoded(term);
            AnnotationRecord record;
            record.object = object;
            record.term = termId;
            record.source = row[1] == "." ? std::string_view() : row[1];
            reading.sink.add(record, {}, file.lineNumber());
        }
    }
    if (objectOfFeature.empty()) {
        file.note(
            0,
            Io::tr("no feature has the attribute Ontology_term, which is where GFF3 puts terms."));
    }
}

} // namespace termfield
