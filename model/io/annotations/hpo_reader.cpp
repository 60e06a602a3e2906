// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/column_rows.h"
#include "model/io/format_registry.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

enum class HpoFile { Diseases, Genes, OldTable };

std::size_t hpoColumn(const Cells& header, const char* heading, const char* older = "?")
{
    const auto found = std::ranges::find_if(
        header, [=](const std::string& cell) { return cell == heading || cell == older; });
    return found == header.end() ? npos : static_cast<std::size_t>(found - header.begin());
}

/// The file's own headings, or else those of its format. The old tables' differ in each release.
Cells hpoHeadings(HpoFile format, const ColumnRows& row)
{
    std::string_view usual = "databaseid diseasename qualifier hpoid reference evidence onset "
                             "frequency sex modifier aspect biocuration";
    if (format == HpoFile::OldTable) {
        // The table of 15 columns has its curators where the older one has a date.
        usual = row[12].ends_with(']') || hpoColumn(row.header(), "frequencyraw") != npos
                    ? "db databaseid diseasename qualifier hpoid reference evidence onset "
                      "frequencyhpo modifier aspect - biocuration frequency"
                    : "db databaseid diseasename qualifier hpoid reference evidence onset "
                      "frequency with aspect synonyms date assignedby";
    } else if (hpoColumn(row.header(), "hpoid", "hpotermid") != npos) {
        return row.header();
    } else if (format == HpoFile::Genes) {
        usual = "ncbigeneid genesymbol hpoid hponame frequency diseaseid";
    }
    const std::vector headings = partsOf(usual, " ");
    return {headings.begin(), headings.end()};
}

/// Where each column is, counted from 0; npos if the file lacks it.
struct HpoColumns {
    Cells header;
    bool isGenes = false;

    std::size_t database = hpoColumn(header, "db");
    std::size_t object =
        isGenes ? hpoColumn(header, "ncbigeneid", "entrezgeneid") : hpoColumn(header, "databaseid");
    std::size_t name = isGenes ? hpoColumn(header, "genesymbol", "entrezgenesymbol")
                               : hpoColumn(header, "diseasename");
    std::size_t qualifier = hpoColumn(header, "qualifier");
    std::size_t term = hpoColumn(header, "hpoid", "hpotermid");
    std::size_t reference = isGenes ? hpoColumn(header, "diseaseid", "diseaseidforlink")
                                    : hpoColumn(header, "reference");
    std::size_t evidence = hpoColumn(header, "evidence");
    std::size_t onset = hpoColumn(header, "onset");
    std::size_t frequency = hpoColumn(header, "frequency", "frequencyraw");
    std::size_t frequencyTerm = hpoColumn(header, "frequencyhpo");
    std::size_t modifier = hpoColumn(header, "modifier");
    std::size_t curation = hpoColumn(header, "biocuration");
    std::size_t date = hpoColumn(header, "date");
    std::size_t source = hpoColumn(header, "gdsource", "assignedby");
};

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
            columns = HpoColumns{hpoHeadings(format, row), format == HpoFile::Genes};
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
