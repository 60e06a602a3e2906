// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/format_entry.h"

namespace termfield {

// These functions are defined in the readers' files, most of them in ontologies/ and annotations/.
// A reader notes and skips a line that it cannot use, and throws InputError where it cannot go on.

bool hasOboKeyword(const FileHead& head);
/// Reads OBO 1.2 or 1.4.
void readObo(LineReader& file, OntologyDraft& draft);

bool startsAsJson(const FileHead& head);
/// Reads OBO Graphs JSON, with all its graphs as one.
void readOboJson(LineReader& file, OntologyDraft& draft);

bool startsAsRdfXml(const FileHead& head);
bool startsAsTurtle(const FileHead& head);
bool startsAsNTriples(const FileHead& head);
bool startsAsNQuads(const FileHead& head);
/// These read OWL's asserted axioms, RDFS or SKOS from triples.
void readRdfXml(OntologyReading& reading);
void readTurtle(OntologyReading& reading);
void readNTriples(OntologyReading& reading);

bool startsAsOwlXml(const FileHead& head);
void readOwlXml(LineReader& file, OntologyDraft& draft);

bool startsAsOwlFunctional(const FileHead& head);
void readOwlFunctional(LineReader& file, OntologyDraft& draft);

/// Whether its headings, or its ids, leave no doubt that a table holds children and parents.
bool isPlainlyParentTable(std::string_view head);
/// Reads a term and its parents from each row. Throws ChoiceNeeded if the columns are not clear.
void readParentTable(OntologyReading& reading);

bool isPathList(std::string_view head);
/// Reads a path such as "Tools > Saws" from each line, perhaps with an id.
void readPathList(LineReader& file, OntologyDraft& draft);

bool isLevelTable(std::string_view head);
/// Reads a path from each row, with a column for each level.
void readLevelTable(OntologyReading& reading);

bool startsAsJsonTree(const FileHead& head);
/// Reads nested objects, or a list of objects with the ids of their children or parents.
void readJsonTree(LineReader& file, OntologyDraft& draft);

bool holdsTreeNumbers(std::string_view head);
bool startsAsMeshXml(const FileHead& head);
/// These read MeSH's mtrees file and its descriptors.
void readTreeNumbers(LineReader& file, OntologyDraft& draft);
void readMeshXml(LineReader& file, OntologyDraft& draft);

/// Whether the path is a folder with NCBI's nodes.dmp, or an archive of such dumps.
bool isTaxonomyDump(const QString& path);
bool hasTaxonomyRow(const FileHead& head);
/// Reads nodes.dmp, names.dmp and merged.dmp, given their folder, their archive or one of them.
void readTaxonomy(OntologyReading& reading);

bool isWordNetDatabase(const QString& path);
/// Reads WordNet's nouns and verbs as terms, with their hypernyms as parents.
void readHypernyms(OntologyReading& reading);

bool isGafRow(const ColumnSplitter& row);
/// Reads GAF 1.0 to 2.2.
void readGaf(AnnotationReading& reading);

bool isGpadRow(const ColumnSplitter& row);
/// Reads GPAD 1.1 to 2.0, with its evidence as GO's codes.
void readGpad(AnnotationReading& reading);
/// Reads GPI 1.1 to 2.0.
void readGpi(LineReader& file, GeneProducts& products);

bool isGene2GoHeader(const Cells& headings);
bool isGene2GoRow(const ColumnSplitter& row);
/// Reads NCBI's gene2go, spelt as GAF would spell it.
void readGene2Go(AnnotationReading& reading);

bool isHpoaHeader(const Cells& headings);
bool isHpoaRow(const ColumnSplitter& row);
bool isHpoGenesHeader(const Cells& headings);
bool isHpoTabRow(const ColumnSplitter& row);
/// These read phenotype.hpoa, genes_to_phenotype and phenotype_annotation.tab. A phenotype that is
/// stated to be absent is negated.
void readHpoa(AnnotationReading& reading);
void readHpoGenes(AnnotationReading& reading);
void readHpoTab(AnnotationReading& reading);

bool isGff3Row(const ColumnSplitter& row);
/// Reads the attribute Ontology_term of each feature.
void readGff3(AnnotationReading& reading);

/// Whether each row is another term, a description and any number of objects.
bool looksLikeGmt(std::string_view head);
/// A set's term is the id in its name or its description, or else the term of that name.
void readGmt(AnnotationReading& reading);

/// Reads terms with their objects or their counts, and sets the input's format to say which.
void readObjectsOrCounts(AnnotationReading& reading);

/// The registry lists every format of ontologies and annotations, in the order of the help.
inline constexpr auto formatRegistry = std::to_array<FormatEntry>({
    {.key = "obo",
     .signature = {.keyword = hasOboKeyword},
     .read = intoDraft<readObo>,
     .causeIfEmpty = QT_TRANSLATE_NOOP(
         "Io",
         "there is no [Term] stanza with an id, so this is not an OBO ontology or it is cut off.")},
    {.key = "obo-json", .signature = {.syntax = startsAsJson}, .read = intoDraft<readOboJson>},
    {.key = "rdf-xml", .signature = {.syntax = startsAsRdfXml}, .read = readRdfXml},
    {.key = "turtle", .signature = {.syntax = startsAsTurtle}, .read = readTurtle},
    {.key = "n-quads", .signature = {.start = startsAsNQuads}, .read = readNTriples},
    {.key = "n-triples", .signature = {.start = startsAsNTriples}, .read = readNTriples},
    {.key = "owl-xml", .signature = {.start = startsAsOwlXml}, .read = intoDraft<readOwlXml>},
    {.key = "owl-functional",
     .signature = {.start = startsAsOwlFunctional},
     .read = intoDraft<readOwlFunctional>},
    {.key = "parent-table", .signature = {.shape = isPlainlyParentTable}, .read = readParentTable},
    {.key = "paths",
     .signature = {.shape = isPathList},
     .read = intoDraft<readPathList>,
     .resemblesAnnotations = true},
    {.key = "level-table",
     .signature = {.shape = isLevelTable},
     .read = readLevelTable,
     .resemblesAnnotations = true},
    {.key = "json-tree", .signature = {.start = startsAsJsonTree}, .read = intoDraft<readJsonTree>},
    {.key = "mesh-trees",
     .signature = {.shape = holdsTreeNumbers},
     .read = intoDraft<readTreeNumbers>,
     .causeIfEmpty = QT_TRANSLATE_NOOP(
         "Io",
         "write each line as a heading, a semicolon and one tree number, as in “Breast;A01.236”.")},
    {.key = "mesh-xml", .signature = {.start = startsAsMeshXml}, .read = intoDraft<readMeshXml>},
    {.key = "ncbi-taxonomy",
     .signature = {.folder = isTaxonomyDump, .keyword = hasTaxonomyRow},
     .read = readTaxonomy,
     .companionFiles = R"((nodes|names|merged)\.dmp)"},
    {.key = "wordnet-hypernyms",
     .signature = {.folder = isWordNetDatabase},
     .read = readHypernyms,
     .companionFiles = R"(data\.(noun|verb|adj|adv)(\.(gz|xz|bz2|zst))?)",
     .isAlwaysFolder = true},
    {.key = "gaf",
     .signature = {.versionLines = {"gafversion"}, .row = isGafRow},
     .read = readGaf,
     .objects = ObjectKind::Gene},
    {.key = "gpad",
     .signature = {.versionLines = {"gpaversion", "gpadversion"}, .row = isGpadRow},
     .read = readGpad,
     .objects = ObjectKind::Gene},
    {.key = "gpi", .signature = {.versionLines = {"gpiversion"}}, .read = readGpi},
    {.key = "gene2go",
     .signature = {.versionLines = {"formattaxidgeneid"},
                   .header = isGene2GoHeader,
                   .row = isGene2GoRow},
     .read = readGene2Go,
     .objects = ObjectKind::Gene},
    {.key = "hpoa",
     .signature = {.header = isHpoaHeader, .row = isHpoaRow},
     .read = readHpoa,
     .objects = ObjectKind::Disease},
    {.key = "hpo-genes",
     .signature = {.header = isHpoGenesHeader},
     .read = readHpoGenes,
     .objects = ObjectKind::Gene},
    {.key = "hpo-tab",
     .signature = {.row = isHpoTabRow},
     .read = readHpoTab,
     .objects = ObjectKind::Disease},
    {.key = "gff3",
     .signature = {.versionLines = {"gffversion3"}, .row = isGff3Row},
     .read = readGff3,
     .objects = ObjectKind::Gene},
    {.key = "gmt", .signature = {.shape = looksLikeGmt}, .read = readGmt},
    {.key = "table", .read = readObjectsOrCounts},
    {.key = "counts", .read = readObjectsOrCounts},
});

} // namespace termfield
