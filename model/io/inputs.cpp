// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/inputs.h"

#include "model/io/gaf_reader.h"
#include "model/io/ontology_file.h"
#include "model/io/term_table_reader.h"
#include "model/io/text.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

struct Loader {
    Q_DECLARE_TR_FUNCTIONS(Loader)
};

struct OpenFile {
    QString path;
    std::unique_ptr<LineReader> reader;
    FileFormat format;
};

QString notALiveTerm(std::string_view id)
{
    return Loader::tr("“%1” is not a current term of the ontology.").arg(excerpt(id));
}

/// The rows from `firstRow` on are those of the file.
void requireKnownTerm(const LineReader& file, const AnnotationSet& annotations,
                      std::size_t firstRow, const Ontology& ontology)
{
    const auto& rows = annotations.rows();
    for (std::size_t row = firstRow; row < rows.size(); ++row) {
        const std::string_view id = annotations.termIds()[rows[row].termId];
        if (ontology.resolve(id).route != Resolution::Route::Unknown) {
            return;
        }
    }
    const Symbol first = rows[firstRow].termId;
    const RowLocation use = annotations.firstUseOf(first);
    throw InputError(file.name(), use.file + 1 == annotations.files().size() ? use.line : 0,
                     Loader::tr("none of this file's terms is in the ontology. Its first is “%1”, "
                                "and the ontology's ids look like “%2”. Open the ontology that "
                                "these annotations were made with.")
                         .arg(excerpt(annotations.termIds()[first]), excerpt(ontology[0].id)));
}

} // namespace

SourceFile readAnnotations(LineReader& file, FileFormat format, const Ontology* ontology,
                           AnnotationSet& annotations)
{
    const std::size_t firstRow = annotations.rows().size();
    annotations.beginFile(file.name().toStdString());
    if (format == FileFormat::Gaf) {
        readGaf(file, annotations);
    } else {
        const auto add = [&](std::string_view object, std::string_view term, std::size_t line) {
            AnnotationRecord record;
            record.object = object;
            record.term = term;
            annotations.add(record, line);
        };
        readTermTable(file, ontology, {add, [&] { annotations.countMalformedRow(); }});
    }

    const QStringList notes = file.notes().messages();
    if (annotations.rows().size() == firstRow) {
        const QString cause = Loader::tr("there is no usable annotation in it.");
        throw Failure((QStringList(located(file.name(), 0, cause)) + notes).join(u'\n'));
    }
    if (ontology) {
        requireKnownTerm(file, annotations, firstRow, *ontology);
    }
    return {{}, file.name(), format, notes};
}

Inputs loadInputs(const QStringList& paths, const Inputs* current, const Progress& progress)
{
    // Each file is opened once, so that a pipe can be read too.
    std::vector<OpenFile> files;
    for (const QString& path : paths) {
        auto reader = std::make_unique<LineReader>(path);
        const FileFormat format = detectFormat(*reader);
        files.push_back({path, std::move(reader), format});
    }
    const auto isOntology = [](const OpenFile& file) { return isOntologyFormat(file.format); };
    const auto ontologies =
        std::ranges::stable_partition(files, isOntology).begin() - files.begin();
    if (ontologies > 1) {
        throw InputError(files[1].reader->name(), 0,
                         Loader::tr("this is a second ontology. Give one ontology, and any number "
                                    "of annotation files."));
    }
    if (ontologies == 0 && !current) {
        throw InputError(files.front().reader->name(), 0,
                         Loader::tr("this is not an OBO ontology. If it holds annotations, open it "
                                    "together with their ontology."));
    }

    Inputs inputs = ontologies == 0 ? *current : Inputs();
    inputs.annotationFiles.clear();
    if (std::exchange(inputs.truth, nullptr)) {
        // The simulated objects' classes say nothing of these.
        inputs.dataset.classes.reset();
        inputs.classFile.reset();
    }
    auto annotations = std::make_shared<AnnotationSet>();
    double done = 0;
    for (OpenFile& file : files) {
        LineReader& reader = *file.reader;
        reader.setProgress(progress.part(done / files.size(), (done + 1) / files.size()));
        ++done;
        if (isOntology(file)) {
            inputs.dataset.ontology =
                std::make_shared<const Ontology>(readOntology(reader, file.format));
            inputs.ontologyFile = {file.path, reader.name(), file.format,
                                   reader.notes().messages()};
        } else {
            inputs.annotationFiles.push_back(
                readAnnotations(reader, file.format, inputs.dataset.ontology.get(), *annotations));
            inputs.annotationFiles.back().path = file.path;
        }
    }
    inputs.dataset.annotations = std::move(annotations);
    return inputs;
}

Inputs withClasses(Inputs inputs, const QString& path, const Progress& progress)
{
    LineReader file(path);
    file.setProgress(progress);
    if (detectFormat(file) != FileFormat::Table) {
        file.fail(Loader::tr("classes must be a table with an object and its leaf on each row."));
    }
    const Ontology& ontology = *inputs.dataset.ontology;
    auto classes = std::make_shared<ClassTable>();
    const auto add = [&](std::string_view object, std::string_view id, std::size_t line) {
        const TermIndex leaf = ontology.resolve(id).term;
        if (leaf == noTerm) {
            throw InputError(file.name(), line, notALiveTerm(id));
        }
        classes->push_back({std::string(object), leaf, line});
    };
    readTermTable(file, &ontology, {add, [] {}});
    inputs.dataset.classes = std::move(classes);
    inputs.classFile = {path, file.name(), FileFormat::Table, file.notes().messages()};
    return inputs;
}

std::vector<std::string> readTermList(const QString& path, const Ontology& ontology)
{
    LineReader file(path);
    std::vector<std::string> ids;
    while (const auto line = file.next()) {
        std::string_view id = trimmed(*line);
        id.remove_prefix(id.starts_with('"') ? 1 : 0);
        id = id.substr(0, id.find_first_of(" \t,;\""));
        if (id.empty() || id.starts_with('#') || id.starts_with('!')) {
            continue;
        }
        if (ontology.resolve(id).term == noTerm) {
            file.fail(notALiveTerm(id));
        }
        ids.emplace_back(id);
    }
    return ids;
}

} // namespace termfield
