// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/inputs.h"

#include "model/core/strings.h"
#include "model/io/annotation_files.h"
#include "model/io/duplicate_inputs.h"
#include "model/io/ontologies/parent_table_layout.h"
#include "model/io/ontology_file.h"
#include "model/io/output_manifest.h"
#include "model/io/set_files.h"
#include "model/ontology/object_aliases.h"
#include "model/support/ascii.h"
#include "model/support/parallel.h"

#include <QFileInfo>

#include <future>

namespace termfield {
namespace {

struct Loader {
    Q_DECLARE_TR_FUNCTIONS(Loader)
};

QString notALiveTerm(std::string_view id)
{
    return Loader::tr("“%1” is not a current term of the ontology.").arg(excerpt(id));
}

bool isOntology(const InputFile& file)
{
    return isOntologyFormat(file.format);
}

/// A table of words has no marks of its own, but if no file is an ontology, it may be the one.
void promoteParentTable(std::vector<InputFile>& files, bool needsOntology)
{
    InputFile* best = nullptr;
    // Objects that are numbers can coincide with terms that are.
    double bestLikeness = needsOntology ? 0 : 0.5;
    for (InputFile& file : files) {
        if (file.format != FileFormat::Table || file.choices.format) {
            continue;
        }
        const bool isChosen =
            std::ranges::any_of(file.choices.columns, describesOntology, &ColumnChoice::role);
        const double likeness = likenessToParentTable(file.reader->head()) + (isChosen ? 1 : 0);
        if (likeness > bestLikeness) {
            best = &file;
            bestLikeness = likeness;
        }
    }
    if (best) {
        best->format = FileFormat::ParentTable;
    }
}

/// Gives each row of a class table the id under which the annotations know its object.
void matchClassIds(ClassTable& classes, const SymbolTable& objects)
{
    std::multimap<std::string_view, std::string_view> fullIds;
    for (const std::string_view id : objects) {
        for (const std::string_view name : withoutPrefixes(id)) {
            fullIds.emplace(name, id);
        }
    }
    for (ClassRow& row : classes) {
        if (!objects.find(row.object) && fullIds.count(row.object) == 1) {
            row.object = fullIds.find(row.object)->second;
        }
    }
}

/// The ontology first, if there is one, and then any GPI.
std::vector<InputFile> openInReadingOrder(const QStringList& paths, const ReadingChoices& choices,
                                          bool needsOntology)
{
    std::vector<InputFile> files;
    for (const QString& path : paths) {
        InputFile file(path, choices.of(path));
        // The reader of one file of such a folder reads the others too.
        if (!file.format->companionFiles ||
            std::ranges::none_of(files, [&](const InputFile& other) {
                return other.format == file.format &&
                       QFileInfo(other.path).absolutePath() == QFileInfo(path).absolutePath();
            })) {
            files.push_back(std::move(file));
        }
    }
    // Beside an ontology, a table of categories is a table of annotations.
    const auto isDoubtful = [](const InputFile& file) {
        return file.format->resemblesAnnotations && !file.choices.format;
    };
    bool hasOntology = std::ranges::any_of(
        files, [&](const InputFile& file) { return isOntology(file) && !isDoubtful(file); });
    for (InputFile& file : files) {
        if (isDoubtful(file) && std::exchange(hasOntology, true)) {
            file.format = FileFormat::Table;
        }
    }
    if (!hasOntology && (needsOntology || files.size() > 1)) {
        promoteParentTable(files, needsOntology);
    }
    std::ranges::stable_sort(files, {}, [](const InputFile& file) { return file.format->kind(); });
    if (files.size() > 1 && isOntology(files[1])) {
        throw InputError(
            files[1].name, 0,
            Loader::tr(
                "this is a second ontology. Give one ontology, and any number of annotation files. "
                "If the one imports the other, add that with File → Add Imports, or with "
                "--import."));
    }
    if (needsOntology && !isOntology(files.front())) {
        throw InputError(
            files.front().name, 0,
            Loader::tr(
                "this is not an ontology. If it holds annotations, open it together with their "
                "ontology. If it is a table of terms, head its columns “child” and “parent”."));
    }
    if (files.back().format->kind() == FormatKind::Products) {
        throw InputError(files.back().name, 0,
                         Loader::tr("this is GPI, which only describes objects. Open it together "
                                    "with their GPAD file."));
    }
    return files;
}

/// A split by taxon needs the rows of every taxon.
ReadingChoices withSplitTaxa(ReadingChoices choices, const QStringList& paths)
{
    for (const QString& path : paths) {
        if (choices.sets.splitFacet() == Facet::Taxon && choices.of(path).taxon.isEmpty()) {
            choices.files[path].taxon = FileChoices::everyTaxon.toString();
        }
    }
    return choices;
}

/// Whether the file is the sample as the command "simulate" wrote it.
bool isSimulatedSample(const QString& path)
{
    const QFileInfo file(path);
    if (file.fileName() != u"annotations.tsv") {
        return false;
    }
    const OutputManifest manifest(file.path());
    const OutputManifest::Entry* entry = manifest.find(file.fileName());
    return entry && entry->command == u"simulate";
}

/// Reads the ontology, if the first file is one, and at the same time the annotations, which it
/// returns. A fault of the ontology is reported first, and at once.
std::shared_ptr<AnnotationSet> readSideBySide(Inputs& inputs, std::span<InputFile> files,
                                              const ReadingChoices& choices,
                                              const Progress& progress)
{
    const bool hasOntology = !files.empty() && isOntology(files.front());
    const std::span annotationFiles = files.subspan(hasOntology ? 1 : 0);
    std::promise<const Ontology*> ontology;
    std::stop_source ontologyFailed;
    const auto readOntologyFile = [&] {
        try {
            if (hasOntology) {
                const LoadedOntology loaded =
                    loadOntology(files.front(), choices,
                                 annotationFiles.empty() ? progress : progress.silenced());
                inputs.dataset.ontology = loaded.ontology;
                inputs.ontologyFile = loaded.file;
                inputs.importFiles = loaded.imports;
            }
            ontology.set_value(inputs.dataset.ontology.get());
        } catch (...) {
            ontologyFailed.request_stop();
            ontology.set_exception(std::make_exception_ptr(Cancelled()));
            throw;
        }
    };
    AnnotationLoader loader([read = ontology.get_future().share()] { return read.get(); },
                            choices.objects);
    // Sets are copied into their pool row by row, so they need all their rows.
    if (choices.streamingFilter && choices.sets.files.empty() && choices.sets.splitBy.isEmpty()) {
        RowFilter filter = *choices.streamingFilter;
        // Files may call one object by different ids, which are joined only after reading.
        if (std::ranges::count(annotationFiles, FormatKind::Annotations,
                               [](const InputFile& file) { return file.format->kind(); }) > 1) {
            filter.objects = {};
        }
        loader.filterWhileReading(filter);
    }
    const auto readAnnotationFiles = [&] {
        const double share = 1.0 / std::max<std::size_t>(annotationFiles.size(), 1);
        for (InputFile& file : annotationFiles) {
            const double done = share * inputs.annotationFiles.size();
            inputs.annotationFiles.push_back(loader.read(
                file, progress.part(done, done + share).alsoStoppedBy(ontologyFailed.get_token())));
        }
    };
    parallelFor(2, choices.threads,
                [&](std::size_t task) { task == 0 ? readOntologyFile() : readAnnotationFiles(); });
    return loader.annotations();
}

/// Only what concerns the files that are open.
ReadingChoices choicesInUse(const Inputs& inputs, const ReadingChoices& given,
                            const ReadingChoices& earlier)
{
    ReadingChoices kept;
    for (const SourceFile& file : inputs.importFiles) {
        kept.importPaths << file.path;
    }
    kept.sets = given.sets;
    kept.streamingFilter = given.streamingFilter;
    for (const QString& path : inputs.paths() + kept.importPaths + kept.sets.paths()) {
        const FileChoices chosen = (given.files.contains(path) ? given : earlier).of(path);
        if (chosen != FileChoices()) {
            kept.files[path] = chosen;
        }
    }
    kept.objects = inputs.dataset.annotations->holdsCounts() ? given.objects : std::nullopt;
    return kept;
}

} // namespace

std::vector<SourceFile> Inputs::files() const
{
    std::vector<SourceFile> all{ontologyFile};
    all.insert(all.end(), importFiles.begin(), importFiles.end());
    all.insert(all.end(), annotationFiles.begin(), annotationFiles.end());
    all.insert(all.end(), constraintFiles.begin(), constraintFiles.end());
    if (classFile) {
        all.push_back(*classFile);
    }
    return all;
}

QStringList Inputs::paths() const
{
    QStringList all{ontologyFile.path};
    for (const SourceFile& file : annotationFiles) {
        if (file.set.isEmpty()) {
            all << file.path;
        }
    }
    return all;
}

Inputs loadInputs(const QStringList& paths, const Inputs* current, const Progress& progress,
                  const ReadingChoices& choices)
{
    QStringList notes;
    std::vector<InputFile> files =
        paths.isEmpty() && current
            ? std::vector<InputFile>()
            : openInReadingOrder(withoutRepeatedFiles(paths, choices, notes, progress),
                                 withSplitTaxa(choices, paths), current == nullptr);
    const bool hasOntology = !files.empty() && isOntology(files.front());
    Inputs inputs = hasOntology ? Inputs() : *current;
    ReadingChoices earlier = inputs.choices;
    for (const SourceFile& file : std::exchange(inputs.annotationFiles, {})) {
        earlier.files.erase(file.path);
    }
    if (std::exchange(inputs.truth, nullptr)) {
        // The simulated objects' classes say nothing of these.
        inputs.dataset.classes.reset();
        inputs.classFile.reset();
    }
    const std::shared_ptr<AnnotationSet> annotations =
        readSideBySide(inputs, files, choices, progress);
    notes << joinObjectsAcrossFiles(*annotations);
    (inputs.annotationFiles.empty() ? inputs.ontologyFile : inputs.annotationFiles.back()).notes
        << notes;
    inputs.dataset.annotations = annotations;
    inputs.dataset.isSimulated = inputs.annotationFiles.size() == 1 &&
                                 isSimulatedSample(inputs.annotationFiles.front().path);
    readSets(inputs, choices, progress.part(1, 1));
    inputs.choices = choicesInUse(inputs, choices, earlier);
    return inputs;
}

Inputs withClasses(Inputs inputs, const QString& path, const Progress& progress)
{
    InputFile file(path, {});
    if (file.format != FileFormat::Table) {
        throw InputError(
            file.name, 0,
            Loader::tr("classes must be a table with an object and its leaf on each row."));
    }
    file.choices.format = FileFormat::Table;
    const Ontology& ontology = *inputs.dataset.ontology;
    AnnotationLoader loader(&ontology, {});
    try {
        inputs.classFile = loader.read(file, progress);
    } catch (const ChoiceNeeded& needed) {
        throw InputError(file.name, 0,
                         Loader::tr("%1 Keep only the column of objects and the column of leaves.")
                             .arg(needed.question.cause));
    }
    auto classes = std::make_shared<ClassTable>();
    const AnnotationSet& table = *loader.annotations();
    for (const AnnotationSet::Row& row : table.rows()) {
        const std::string_view id = table.termIds()[row.termId];
        const TermIndex leaf = ontology.resolve(id).term;
        if (leaf == noTerm) {
            throw InputError(file.name, row.line, notALiveTerm(id));
        }
        if (!table.provenances()[row.provenance].negated) {
            classes->push_back({std::string(table.objects()[row.object]), leaf, row.line});
        }
    }
    matchClassIds(*classes, inputs.dataset.annotations->objects());
    inputs.dataset.classes = std::move(classes);
    return inputs;
}

} // namespace termfield
