// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

enum class HpoFile { Diseases, Genes, OldTable };

/// Where each column is, counted from 0; npos if the file lacks it.
struct HpoColumns {
    std::size_t database = npos;
    std::size_t object = npos;
    std::size_t name = npos;
    std::size_t qualifier = npos;
    std::size_t term = npos;
    std::size_t reference = npos;
    std::size_t evidence = npos;
    std::size_t onset = npos;
    std::size_t frequency = npos;
    std::size_t frequencyTerm = npos;
    std::size_t modifier = npos;
    std::size_t curation = npos;
    std::size_t date = npos;
    std::size_t source = npos;
};

std::size_t hpoColumn(const Cells& header, const char* heading, const char* older = "?")
{
    const auto found = std::ranges::find_if(
        header, [=](const std::string& cell) { return cell == heading || cell == older; });
    return found == header.end() ? npos : static_cast<std::size_t>(found - header.begin());
}

HpoColumns columnsOf(HpoFile format, const ColumnRows& row)
{
    const Cells& header = row.header();
    if (format == HpoFile::OldTable) {
        HpoColumns columns{.database = 0,
                           .object = 1,
                           .name = 2,
                           .qualifier = 3,
                           .term = 4,
                           .reference = 5,
                           .evidence = 6,
                           .onset = 7,
                           .frequency = 8};
        // The table of 15 columns has its curators where the older one has a date.
        if (row[12].ends_with(']') || hpoColumn(header, "frequencyraw") != npos) {
            columns.frequencyTerm = std::exchange(columns.frequency, 13);
            columns.modifier = 9;
            columns.curation = 12;
        } else {
            columns.date = 12;
            columns.source = 13;
        }
        return columns;
    }
    const auto find = [&](const char* heading, const char* older = "?") {
        return hpoColumn(header, heading, older);
    };
    const bool isGenes = format == HpoFile::Genes;
    if (const std::size_t term = find("hpoid", "hpotermid"); term != npos) {
        return {.object = isGenes ? find("ncbigeneid", "entrezgeneid") : find("databaseid"),
                .name = isGenes ? find("genesymbol", "entrezgenesymbol") : find("diseasename"),
                .qualifier = find("qualifier"),
                .term = term,
                .reference = isGenes ? find("diseaseid", "diseaseidforlink") : find("reference"),
                .evidence = find("evidence"),
                .onset = find("onset"),
                .frequency = find("frequency", "frequencyraw"),
                .frequencyTerm = find("frequencyhpo"),
                .modifier = find("modifier"),
                .curation = find("biocuration"),
                .source = find("gdsource")};
    }
    return isGenes ? HpoColumns{.object = 0, .name = 1, .term = 2, .reference = 5, .frequency = 4}
                   : HpoColumns{.object = 0,
                                .name = 1,
                                .qualifier = 2,
                                .term = 3,
                                .reference = 4,
                                .evidence = 5,
                                .onset = 6,
                                .frequency = 7,
                                .modifier = 9,
                                .curation = 11};
}

/// Whether the frequency is 0/n, 0%, "0 of n", or HPO's own term for "excluded".
bool meansAbsent(std::string_view frequency)
{
    const std::string_view number = frequency.substr(0, frequency.find_first_of("/% "));
    return (!frequency.empty() && parseCount(number) == 0U) ||
           equalIgnoringCase(frequency, "HP:0040285") || equalIgnoringCase(frequency, "excluded");
}

/// Of events such as HPO:iea[2009-02-17];HPO:other[2012-01-01], which come in any order.
std::string_view earliestEvent(std::string_view curation)
{
    const std::vector events = partsOf(curation, ";,");
    const auto earliest = std::ranges::min_element(events, {}, [](std::string_view event) {
        return event.find('[') == npos ? "~" : event.substr(event.find('['));
    });
    return earliest == events.end() ? std::string_view() : *earliest;
}

void readHpo(LineReader& file, HpoFile format, RowSink& sink)
{
    std::optional<HpoColumns> columns;
    std::string object;
    std::string date;
    std::vector<QualifyingTerm> qualifying;
    for (ColumnRows row(file); row.next();) {
        if (!columns) {
            columns = columnsOf(format, row);
        }
        if (row.value(columns->object).empty() || row.value(columns->term).empty()) {
            sink.reject(row.line(), row.text(),
                        Io::tr("skipped, since the object or the term is missing."));
            continue;
        }
        const bool isBareGene = format == HpoFile::Genes && isDigits(row[columns->object]);
        object = isBareGene ? "NCBIGene" : row[columns->database];
        object.append(object.empty() ? "" : ":").append(row[columns->object]);

        const std::string_view curation = earliestEvent(row[columns->curation]);
        const std::size_t bracket = std::min(curation.find('['), curation.size());
        date = curation.empty() ? row[columns->date]
                                : curation.substr(std::min(bracket + 1, curation.size()), 10);
        std::ranges::replace(date, '.', '-');
        const bool isAbsent = isNegated(row[columns->qualifier]) ||
                              meansAbsent(row[columns->frequency]) ||
                              meansAbsent(row[columns->frequencyTerm]);
        qualifying.clear();
        for (const auto& [column, role] : {std::pair(columns->frequency, QualifyingRole::Frequency),
                                           {columns->frequencyTerm, QualifyingRole::Frequency},
                                           {columns->onset, QualifyingRole::Onset},
                                           {columns->modifier, QualifyingRole::Modifier}}) {
            appendQualifyingTerms(row[column], role, qualifying);
        }
        sink.add(
            {.object = object,
             .term = row[columns->term],
             .negated = isAbsent,
             .evidence = row.value(columns->evidence),
             .qualifier = row.value(columns->qualifier),
             .taxon = {},
             .source = curation.empty() ? row.value(columns->source) : curation.substr(0, bracket),
             .reference = row.value(columns->reference),
             .objectName = row.value(columns->name),
             .qualifyingTerms = qualifying},
            date, row.line());
    }
}

} // namespace

bool isHpoaHeader(const Cells& headings)
{
    return hpoColumn(headings, "databaseid") != npos &&
           hpoColumn(headings, "diseasename") != npos && hpoColumn(headings, "hpoid") != npos;
}

bool isHpoGenesHeader(const Cells& headings)
{
    return hpoColumn(headings, "ncbigeneid", "entrezgeneid") != npos &&
           hpoColumn(headings, "genesymbol", "entrezgenesymbol") != npos &&
           hpoColumn(headings, "hpoid", "hpotermid") != npos;
}

bool isHpoaRow(const ColumnSplitter& row)
{
    return looksLikeId(row[0]) && looksLikeId(row[3]) && isEvidenceCode(row[5]) &&
           row.isAspect(10) && !row.isLaidOutLikeGaf();
}

bool isHpoTabRow(const ColumnSplitter& row)
{
    return row.isLaidOutLikeGaf() && !row.isAspect(8);
}

void readHpoa(AnnotationReading& reading)
{
    readHpo(reading.file, HpoFile::Diseases, reading.sink);
}

void readHpoGenes(AnnotationReading& reading)
{
    readHpo(reading.file, HpoFile::Genes, reading.sink);
}

void readHpoTab(AnnotationReading& reading)
{
    readHpo(reading.file, HpoFile::OldTable, reading.sink);
}

} // namespace termfield
