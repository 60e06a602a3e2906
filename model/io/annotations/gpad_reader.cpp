// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"
#include "model/io/tables/cell_values.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

namespace termfield {
namespace {

// Counted from 0. The first three differ between the versions.
constexpr std::size_t termInGpad = 3;
constexpr std::size_t referenceInGpad = 4;
constexpr std::size_t evidenceInGpad = 5;
constexpr std::size_t withFromInGpad = 6;
constexpr std::size_t dateInGpad = 8;
constexpr std::size_t sourceInGpad = 9;
constexpr std::size_t extensionInGpad = 10;
constexpr std::size_t propertiesInGpad = 11;

/// A relation's name as GAF and GPAD 1.x spell it.
std::string_view relationName(std::string_view id)
{
    constexpr std::array relations{
        std::pair("RO:0002327", "enables"),
        std::pair("RO:0002326", "contributes_to"),
        std::pair("RO:0002331", "involved_in"),
        std::pair("RO:0002263", "acts_upstream_of"),
        std::pair("RO:0004034", "acts_upstream_of_positive_effect"),
        std::pair("RO:0004035", "acts_upstream_of_negative_effect"),
        std::pair("RO:0002264", "acts_upstream_of_or_within"),
        std::pair("RO:0004032", "acts_upstream_of_or_within_positive_effect"),
        std::pair("RO:0004033", "acts_upstream_of_or_within_negative_effect"),
        std::pair("BFO:0000050", "part_of"),
        std::pair("RO:0001025", "located_in"),
        std::pair("RO:0002432", "is_active_in"),
        std::pair("RO:0002325", "colocalizes_with")};
    const auto found = std::ranges::find_if(
        relations, [id](const auto& relation) { return id == relation.first; });
    return found == relations.end() ? id : found->second;
}

/// Whether the row starts with a whole id, as only 2.0 does. The version line is often wrong.
bool isVersion2(const ColumnRows& row)
{
    return row[0].find(':') != npos;
}

std::optional<QString> whyNotGpad(const ColumnRows& row)
{
    if (row.size() <= evidenceInGpad) {
        return Io::tr(
            "skipped, since it ends before column 6; GPAD has 12 columns, separated by tabs.");
    }
    if (row[0].empty() || (!isVersion2(row) && row[1].empty()) || row[termInGpad].empty()) {
        return Io::tr("skipped, since the object or the term is missing.");
    }
    if (isVersion2(row) && !row[1].empty() && !isNegated(row[1])) {
        return Io::tr("skipped, since column 2 must be empty or NOT.");
    }
    return std::nullopt;
}

void noteUnknownEvidence(LineReader& file, std::string_view id)
{
    file.note(
        Io::tr("“%1” has no GO evidence code, so filters know it by this id.").arg(excerpt(id)));
}

std::string_view evidenceOf(const ColumnRows& row, LineReader& file)
{
    constexpr std::string_view key = "go_evidence=";
    if (const std::size_t stated = row[propertiesInGpad].find(key); stated != npos) {
        const std::string_view rest = row[propertiesInGpad].substr(stated + key.size());
        return rest.substr(0, rest.find('|'));
    }
    const std::string_view id = row[evidenceInGpad];
    const std::string_view code = isEvidenceCode(id) ? id : evidenceCodeOf(id);
    if (code.empty() && !id.empty()) {
        noteUnknownEvidence(file, id);
    }
    return code.empty() ? id : code;
}

} // namespace

void readGpi(LineReader& file, GeneProducts& products)
{
    const auto headerValue = [head = toQString(file.head())](const QString& tag) {
        return QRegularExpression(uR"(^!\s*%1:\s*([^\s,;]+))"_s.arg(tag),
                                  QRegularExpression::MultilineOption)
            .match(head)
            .captured(1)
            .toStdString();
    };
    // Version 1.1 names the database once, and lacks its column. In 2.0 that line is a remark.
    const std::string database =
        headerValue(u"gpi-version"_s).starts_with('2') ? "" : headerValue(u"namespace"_s);
    std::vector<std::pair<std::string, std::string>> genes;
    for (ColumnRows row(file); row.next();) {
        const std::size_t taxonColumn = asciiLowered(row[5]).find("taxon:") == npos ? 6 : 5;
        if (row[0].empty() || row[taxonColumn].empty()) {
            file.note(Io::tr("skipped, since the object or its taxon is missing."));
            continue;
        }
        std::string object(row[0]);
        std::string_view parent = row[taxonColumn + 1];
        if (taxonColumn == 6) {
            object.append(":").append(row[1]);
        } else if (!database.empty()) {
            object.insert(0, database + ':');
        } else {
            // In 2.0, column 7 has the genes that encode it, and column 8 the canonical object.
            genes.emplace_back(object, std::exchange(parent, row[7]));
        }
        // Several parents say nothing.
        products[object] = {std::string(row[taxonColumn]),
                            std::string(parent.find('|') == npos ? parent : ""),
                            std::string(row[taxonColumn - 4])};
    }
    // Without a canonical object the gene serves, unless it is only another database's.
    for (const auto& [object, gene] : genes) {
        if (products[object].parent.empty() &&
            (products.contains(gene) ||
             (prefixOf(object) == prefixOf(gene) && gene.find('|') == npos))) {
            products[object].parent = gene;
        }
    }
}

void readGpad(AnnotationReading& reading)
{
    const GeneProducts& products = reading.products;
    std::string object;
    std::string qualifier;
    std::vector<QualifyingTerm> extensions;
    for (ColumnRows row(reading.file); row.next();) {
        if (const auto cause = whyNotGpad(row)) {
            reading.sink.reject(row.line(), row.text(), *cause);
            continue;
        }
        object = row[0];
        if (isVersion2(row)) {
            qualifier.assign(row[1].empty() ? "" : "NOT|").append(relationName(row[2]));
        } else {
            object.append(":").append(row[1]);
            qualifier = row[2];
        }
        std::string_view taxon;
        std::string_view symbol;
        // An isoform leads to its protein, and that to its gene.
        constexpr int generations = 3;
        auto product = products.find(object);
        for (int step = 0; step < generations && product != products.end(); ++step) {
            taxon = product->second.taxon;
            symbol = product->second.symbol;
            object = product->second.parent.empty() ? object : product->second.parent;
            product = products.find(product->second.parent);
        }
        extensions.clear();
        appendQualifyingTerms(row[extensionInGpad], QualifyingRole::Extension, extensions);
        reading.sink.add({.object = object,
                          .term = row[termInGpad],
                          .negated = isNegated(qualifier),
                          .evidence = evidenceOf(row, reading.file),
                          .qualifier = qualifier,
                          .taxon = taxon,
                          .source = row[sourceInGpad],
                          .reference = row[referenceInGpad],
                          .objectName = symbol,
                          .qualifyingTerms = extensions,
                          .withFrom = row[withFromInGpad]},
                         row[dateInGpad], row.line());
    }
}

bool isGpadRow(const ColumnSplitter& row)
{
    return looksLikeId(row[3]) && prefixOf(row[5]) == "eco" && row.size() >= 9 &&
           !row.isLaidOutLikeGaf();
}

} // namespace termfield
