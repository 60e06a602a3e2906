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

/// A feature that has terms.
struct GffFeature {
    std::string id;
    std::string source;
    std::vector<std::string> terms;
    std::size_t line = 0;
};

/// MAKER repeats a gene's terms on its transcripts, which are not further objects. A parent may
/// stand anywhere in the file.
void addFeatures(const std::vector<GffFeature>& features,
                 const std::map<std::string, std::string>& parentOf, RowSink& sink)
{
    constexpr int deepest = 8; // Which also ends a cycle.
    for (const GffFeature& feature : features) {
        std::string id = feature.id;
        for (int level = 0; level < deepest && parentOf.contains(parentOf.at(id)); ++level) {
            id = parentOf.at(id);
        }
        const std::string object = percentDecoded(id);
        for (const std::string& term : feature.terms) {
            AnnotationRecord record;
            record.object = object;
            record.term = term;
            record.source = feature.source;
            sink.add(record, {}, feature.line);
        }
    }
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
    std::vector<GffFeature> features;
    std::map<std::string, std::string> parentOf;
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
        if (!terms.empty()) {
            features.push_back(
                {std::string(id), std::string(row[1] == "." ? "" : row[1]), {}, file.lineNumber()});
            std::ranges::transform(terms, std::back_inserter(features.back().terms),
                                   percentDecoded);
            parentOf.emplace(id, gffValue(row, "Parent"));
        }
    }
    addFeatures(features, parentOf, reading.sink);
    if (features.empty()) {
        file.note(
            0,
            Io::tr("no feature has the attribute Ontology_term, which is where GFF3 puts terms."));
    }
}

} // namespace termfield
