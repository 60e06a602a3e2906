// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/set_files.h"

#include "model/core/strings.h"
#include "model/io/annotation_files.h"
#include "model/io/constraint_file.h"
#include "model/io/duplicate_inputs.h"
#include "model/ontology/named_sets.h"
#include "model/ontology/taxon_id.h"
#include "model/support/parallel.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// The chosen name, or else the first file's without its endings, unless a named set is called
/// that.
std::string defaultSetName(const Inputs& inputs, const SetChoices& choices)
{
    if (!choices.mainName.isEmpty()) {
        if (const QString problem = setNameProblem(choices.mainName); !problem.isEmpty()) {
            throw Failure(problem);
        }
        return choices.mainName.toStdString();
    }
    QStringList taken;
    std::ranges::transform(choices.files, std::back_inserter(taken), &SetFile::set);
    return unusedSetName(inputs.annotationFiles.front().name, taken).toStdString();
}

std::vector<NamedSet> defaultSets(const Inputs& inputs, const SetChoices& choices,
                                  const Progress& progress)
{
    const auto& annotations = inputs.dataset.annotations;
    if (inputs.annotationFiles.empty()) {
        return {};
    }
    const std::optional<Facet> facet = choices.splitFacet();
    if (!facet) {
        return {{defaultSetName(inputs, choices), taxonOfRows(*annotations), annotations, true}};
    }
    const QString file = inputs.annotationFiles.front().name;
    if (!hasFacet(*annotations, *facet)) {
        throw InputError(file, 0,
                         Io::tr("its rows have no column “%1”, so they cannot be split by it.")
                             .arg(choices.splitBy));
    }
    std::vector<NamedSet> sets = splitSet(*annotations, *facet, progress);
    if (sets.empty()) {
        throw InputError(
            file, 0,
            Io::tr("the split would make more than %1 sets, which is the limit.").arg(maxSets));
    }
    return sets;
}

struct SetWithFiles {
    NamedSet set;
    std::vector<SourceFile> files;
};

SetWithFiles readNamedSet(const Ontology& ontology, const QString& name,
                          const ReadingChoices& choices, std::optional<std::uint32_t> objects,
                          const Progress& progress)
{
    QStringList paths;
    for (const SetFile& file : choices.sets.files) {
        paths << QStringList(file.set == name ? 1 : 0, file.path);
    }
    QStringList notes;
    std::vector<InputFile> files;
    for (const QString& path : withoutRepeatedFiles(paths, choices, notes, progress)) {
        if (const InputFile& file = files.emplace_back(path, choices.of(path));
            isOntologyFormat(file.format)) {
            throw InputError(file.name, 0,
                             Io::tr("this is an ontology, but a set holds annotations."));
        }
    }
    std::ranges::stable_sort(files, {}, [](const InputFile& file) { return file.format->kind(); });
    AnnotationLoader loader(&ontology, objects);
    std::vector<SourceFile> sources;
    for (InputFile& file : files) {
        sources.push_back(loader.read(file, progress));
        sources.back().set = name;
    }
    if (loader.annotations()->rows().empty()) {
        throw InputError(
            files.back().name, 0,
            Io::tr("this only describes objects. Add their GPAD file to the same set."));
    }
    sources.back().notes << notes << joinObjectsAcrossFiles(*loader.annotations());
    return {{name.toStdString(), taxonOfRows(*loader.annotations()), loader.annotations()},
            sources};
}

void stateTaxon(NamedSet& set, const QString& text)
{
    set.taxon = canonicalTaxon(text.toStdString()).value_or("");
    if (set.taxon.empty()) {
        throw Failure(
            Io::tr("“%1” is not a taxon. Give its NCBI Taxonomy number, such as 9606.").arg(text));
    }
}

void stateTaxa(std::vector<NamedSet>& sets, const SetChoices& choices)
{
    for (const QString& pair : choices.taxa) {
        const QString name = pair.section(u'=', 0, 0);
        const auto set = std::ranges::find(sets, name.toStdString(), &NamedSet::name);
        if (set == sets.end()) {
            throw Failure(Io::tr("A taxon is given for “%1”, but no set has that name.").arg(name));
        }
        stateTaxon(*set, pair.section(u'=', 1));
    }
}

} // namespace

QString unusedSetName(const QString& path, const QStringList& taken)
{
    QString name = withoutControls(QFileInfo(path).baseName()).replace(u'=', u'-');
    while (!setNameProblem(name).isEmpty() || taken.contains(name)) {
        name = name.trimmed() + u'_';
    }
    return name;
}

QString setNameProblem(const QString& name)
{
    if (name.trimmed().isEmpty() || name != withoutControls(name).trimmed() ||
        name.contains(u'=')) {
        return Io::tr("A set needs a name, without “=” or spaces at its ends.");
    }
    return name == toQString(poolName) ? Io::tr("“pool” is the name of all sets together.")
                                       : QString();
}

void readSets(Inputs& inputs, const ReadingChoices& choices, const Progress& progress)
{
    Dataset& dataset = inputs.dataset;
    dataset.sets = defaultSets(inputs, choices.sets, progress);
    if (!choices.sets.species.isEmpty()) {
        if (dataset.sets.empty() || choices.sets.splitFacet() == Facet::Taxon) {
            throw Failure(Io::tr("--species is the taxon of the files without a set. For a "
                                 "named set, give --set-taxon."));
        }
        for (NamedSet& set : dataset.sets) {
            stateTaxon(set, choices.sets.species);
        }
    }
    // A number of objects that was given for the default set says nothing of the others.
    const auto objects = dataset.sets.empty() ? choices.objects : std::nullopt;
    QStringList names;
    std::ranges::transform(choices.sets.files, std::back_inserter(names), &SetFile::set);
    names.removeDuplicates();
    if (dataset.sets.size() + names.size() > maxSets) {
        throw Failure(Io::tr("There are more than %1 sets, which is the limit.").arg(maxSets));
    }
    for (const QString& name : std::as_const(names)) {
        if (const QString problem = setNameProblem(name); !problem.isEmpty()) {
            throw Failure(problem);
        }
        if (std::ranges::count(dataset.sets, name.toStdString(), &NamedSet::name) > 0) {
            throw Failure(Io::tr("There is already a set “%1”. Choose another name.").arg(name));
        }
    }
    std::vector<SetWithFiles> named(names.size());
    parallelFor(named.size(), choices.threads, [&](std::size_t index) {
        named[index] = readNamedSet(*dataset.ontology, names.at(index), choices, objects, progress);
    });
    for (const auto& [set, files] : named) {
        dataset.sets.push_back(set);
        std::ranges::copy(files, std::back_inserter(inputs.annotationFiles));
    }
    stateTaxa(dataset.sets, choices.sets);
    if (!dataset.sets.empty()) {
        dataset.annotations = poolOf(dataset.sets, progress);
    }

    dataset.constraints.clear();
    inputs.constraintFiles.clear();
    for (const QString& path : choices.sets.constraintPaths) {
        const LoadedOntology loaded = loadConstraints(path, choices.of(path), progress);
        dataset.constraints.push_back(loaded.ontology);
        inputs.constraintFiles.push_back(loaded.file);
    }
}

} // namespace termfield
