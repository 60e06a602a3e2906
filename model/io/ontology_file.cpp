// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontology_file.h"

#include "model/io/ontologies/hypernym_reader.h"
#include "model/io/ontologies/obo_json_reader.h"
#include "model/io/ontologies/obo_reader.h"
#include "model/io/ontologies/owl_functional_reader.h"
#include "model/io/ontologies/owl_xml_reader.h"
#include "model/io/ontologies/parent_table_reader.h"
#include "model/io/ontologies/rdf_reader.h"
#include "model/io/ontologies/taxonomy_reader.h"

#include <QFileInfo>

namespace termfield {
namespace {

using enum FileFormat;

struct OntologyFile {
    Q_DECLARE_TR_FUNCTIONS(OntologyFile)
};

/// Returns the notes on any other files that belong to it.
QStringList readInto(OntologyDraft& draft, LineReader& file, FileFormat format)
{
    switch (format) {
    case OboJson:
        readOboJson(file, draft);
        break;
    case RdfXml:
        readRdf(file, RdfSyntax::Xml, draft);
        break;
    case Turtle:
        readRdf(file, RdfSyntax::Turtle, draft);
        break;
    case NTriples:
        readRdf(file, RdfSyntax::NTriples, draft);
        break;
    case OwlXml:
        readOwlXml(file, draft);
        break;
    case OwlFunctional:
        readOwlFunctional(file, draft);
        break;
    case ParentTable:
        readParentTable(file, {}, draft);
        break;
    case NcbiTaxonomy:
        return readTaxonomyFile(file, draft);
    case WordNetHypernyms:
        return readHypernyms(file.name(), {}, draft);
    default:
        readObo(file, draft);
    }
    return {};
}

SourceFile readInto(OntologyDraft& draft, InputFile& file, const Progress& progress)
{
    if (!file.reader) {
        return file.source((file.format == NcbiTaxonomy ? readTaxonomyDump : readHypernyms)(
            file.path, progress, draft));
    }
    file.reader->setProgress(progress);
    if (file.format != ParentTable) {
        const QStringList notes = readInto(draft, *file.reader, file.format);
        return file.source(notes);
    }
    try {
        ReadingQuestion question = readParentTable(*file.reader, file.chosenColumns(), draft);
        return file.source({}, std::move(question));
    } catch (ChoiceNeeded& needed) {
        needed.question.path = file.path;
        throw;
    }
}

Ontology finish(OntologyDraft& draft, const QString& name, FileFormat format,
                const QStringList& notes, const Progress& progress)
{
    Ontology ontology = std::move(draft.builder()).build(progress);
    if (ontology.size() > ontology.obsoleteCount()) {
        return ontology;
    }
    QString cause = OntologyFile::tr("every term is obsolete.");
    if (ontology.size() == 0) {
        cause = format == Obo ? OntologyFile::tr("there is no [Term] stanza with an id, so this is "
                                                 "not an OBO ontology or it is cut off.")
                              : OntologyFile::tr("it declares no class or concept, so it is not an "
                                                 "ontology, or it only imports one.");
    }
    throw Failure((QStringList(located(name, 0, cause)) + notes.mid(0, 5)).join(u'\n'));
}

} // namespace

bool isOntologyFormat(FileFormat format)
{
    return format < Gaf;
}

Ontology readOntology(LineReader& file, FileFormat format)
{
    OntologyDraft draft;
    readInto(draft, file, format);
    return finish(draft, file.name(), format, file.notes().messages(), {});
}

LoadedOntology loadOntology(InputFile& file, const ReadingChoices& choices,
                            const Progress& progress)
{
    OntologyDraft draft;
    for (const QString& path : choices.importPaths) {
        draft.supply(QFileInfo(path).fileName().toStdString());
    }
    // The imports come first, so that the ontology's own names and version stand.
    LoadedOntology loaded;
    const double share = 1.0 / (choices.importPaths.size() + 1);
    for (const QString& path : choices.importPaths) {
        InputFile import(path, choices.of(path));
        if (!isOntologyFormat(import.format)) {
            throw InputError(
                import.name, 0,
                OntologyFile::tr("this is not an ontology, so it cannot be imported."));
        }
        const double done = share * loaded.imports.size();
        loaded.imports.push_back(readInto(draft, import, progress.part(done, done + share)));
        draft.builder().endFile();
    }
    loaded.file = readInto(draft, file, progress.part(1 - share, 1));
    loaded.ontology = std::make_shared<const Ontology>(
        finish(draft, file.name, file.format, loaded.file.notes, progress));
    return loaded;
}

} // namespace termfield
