// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontology_file.h"

#include "model/io/format_entry.h"

#include <QFileInfo>

namespace termfield {
namespace {

SourceFile readInto(OntologyDraft& draft, InputFile& file, const Progress& progress)
{
    if (file.reader) {
        file.reader->setProgress(progress);
    }
    OntologyReading reading{file.path, file.reader.get(),
                            progress,  file.chosenColumns(),
                            draft,     file.choices.format.has_value()};
    try {
        std::get<OntologyReader>(file.format->read)(reading);
    } catch (ChoiceNeeded& needed) {
        needed.question.path = file.path;
        throw;
    }
    return file.source(reading.notes, std::move(reading.question));
}

/// The reader's notes follow the cause, since they often explain it.
[[noreturn]] void failWithNotes(const SourceFile& file, const QString& cause)
{
    throw Failure((QStringList(located(file.name, 0, cause)) + file.notes.mid(0, 5)).join(u'\n'));
}

/// A table says nothing but its hierarchy, so one without any has been misread.
[[noreturn]] void failWithoutEdges(const SourceFile& file)
{
    const QString cause = Io::tr("read in this way, no term has a parent among the others.");
    if (!file.question) {
        failWithNotes(file, cause);
    }
    ReadingQuestion question = *file.question;
    question.cause = cause;
    throw ChoiceNeeded(
        file.name, 0, question,
        Io::tr("Say which columns hold them with --columns child=COLUMN,parent=COLUMN."));
}

Ontology finish(OntologyDraft& draft, const SourceFile& file, const Progress& progress)
{
    Ontology ontology = std::move(draft.builder()).build(progress);
    if (ontology.size() > ontology.obsoleteCount()) {
        if (ontology.kind() == Ontology::Kind::Table && ontology.links().empty()) {
            failWithoutEdges(file);
        }
        return ontology;
    }
    QString cause = Io::tr("every term is obsolete.");
    if (ontology.size() == 0) {
        cause = file.format->causeIfEmpty
                    ? Io::tr(file.format->causeIfEmpty)
                    : Io::tr("it declares no class or concept, so it is not an "
                             "ontology, or it only imports one.");
    }
    failWithNotes(file, cause);
}

} // namespace

Ontology readOntology(LineReader& file, FileFormat format)
{
    OntologyDraft draft;
    OntologyReading reading{file.name(), &file, file.progress(), {}, draft};
    std::get<OntologyReader>(format->read)(reading);
    return finish(draft, {{}, file.name(), format, file.notes().messages()}, {});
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
            throw InputError(import.name, 0,
                             Io::tr("this is not an ontology, so it cannot be imported."));
        }
        const double done = share * loaded.imports.size();
        loaded.imports.push_back(readInto(draft, import, progress.part(done, done + share)));
        draft.builder().endFile();
    }
    loaded.file = readInto(draft, file, progress.part(1 - share, 1));
    loaded.ontology = std::make_shared<const Ontology>(finish(draft, loaded.file, progress));
    return loaded;
}

} // namespace termfield
