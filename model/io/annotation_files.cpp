// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotation_files.h"

#include "model/core/strings.h"
#include "model/io/annotations/gaf_reader.h"
#include "model/io/annotations/gene2go_reader.h"
#include "model/io/annotations/gmt_reader.h"
#include "model/io/annotations/hpo_reader.h"
#include "model/io/annotations/term_table_reader.h"

namespace termfield {
namespace {

ObjectKind objectKindOf(FileFormat format)
{
    using enum FileFormat;
    if (format == Hpoa || format == HpoTab) {
        return ObjectKind::Disease;
    }
    return format == Gaf || format == Gpad || format == Gene2Go || format == HpoGenes
               ? ObjectKind::Gene
               : ObjectKind::Unknown;
}

} // namespace

void AnnotationLoader::requireOneKind(const InputFile& file) const
{
    if (!m_annotations->rows().empty() &&
        m_annotations->holdsCounts() != (file.format == FileFormat::Counts)) {
        throw InputError(file.name, 0,
                         tr("counts cannot be combined with objects, since some may be among the "
                            "counted. Open one kind at a time."));
    }
}

/// They stay apart, since the fly has both a gene Dl and a gene dl.
void AnnotationLoader::noteLookalikeObjects(LineReader& file, Symbol firstNew) const
{
    const SymbolTable& objects = m_annotations->objects();
    SymbolTable keys;
    std::vector<Symbol> latestOfKey;
    for (Symbol object = 0; object < objects.size(); ++object) {
        const Symbol key = keys.intern(nameKey(objects[object]).toStdString());
        if (key < latestOfKey.size() && object >= firstNew) {
            file.notes().add(
                0, tr("objects such as “%1” and “%2” differ only in case or spacing, "
                      "and are counted apart.")
                       .arg(excerpt(objects[latestOfKey[key]]), excerpt(objects[object])));
            return;
        }
        latestOfKey.resize(keys.size());
        latestOfKey[key] = object;
    }
}

ReadingQuestion AnnotationLoader::readTable(InputFile& file, RowSink& sink)
{
    TermTableChoices choices{
        file.chosenColumns(), {}, m_objects ? m_objects : m_annotations->statedObjects()};
    if (file.choices.format) {
        choices.holdsCounts = file.format == FileFormat::Counts;
    }
    if (!m_ontology && !choices.objects) {
        choices.objects = std::numeric_limits<std::uint32_t>::max();
    }
    TermFinder finder(m_ontology);
    const TermTableLayout layout = detectTermTable(*file.reader, finder, choices);
    file.format = layout.objects ? FileFormat::Counts : FileFormat::Table;
    requireOneKind(file);
    if (layout.objects) {
        m_annotations->stateObjects(*layout.objects);
    }
    const Symbol firstNew = m_annotations->objects().size();
    readTermTable(*file.reader, finder, layout, sink);
    noteLookalikeObjects(*file.reader, firstNew);
    return layout.question;
}

std::optional<ReadingQuestion> AnnotationLoader::readRows(InputFile& file)
{
    using enum FileFormat;
    LineReader& reader = *file.reader;
    RowSink sink(reader, *m_annotations, file.choices.taxon, m_rowFilter.get());
    if (file.format == Table || file.format == Counts) {
        ReadingQuestion columns = readTable(file, sink);
        sink.finish();
        return columns;
    }
    requireOneKind(file);
    if (file.format == Gaf) {
        readGaf(reader, sink);
    } else if (file.format == Gpad) {
        readGpad(reader, m_products, sink);
    } else if (file.format == Gmt) {
        readGmt(reader, m_ontology, sink);
    } else if (file.format == Gene2Go) {
        if (m_ontology) {
            sink.insistOnOneTaxon();
        }
        readGene2Go(reader, sink);
    } else {
        readHpo(reader, file.format, sink);
    }
    return sink.finish();
}

void AnnotationLoader::requireKnownTerm(const InputFile& file, std::size_t firstRow) const
{
    const auto& rows = m_annotations->rows();
    const auto idAt = [&](std::size_t row) { return m_annotations->termIds()[rows[row].termId]; };
    for (std::size_t row = firstRow; row < rows.size(); ++row) {
        if (m_ontology->resolve(idAt(row)).route != Resolution::Route::Unknown) {
            return;
        }
    }
    throw InputError(file.name, rows[firstRow].line,
                     tr("none of this file's terms is in the ontology. Its first is “%1”, "
                        "and the ontology's ids look like “%2”. Open the ontology that "
                        "these annotations were made with.")
                         .arg(excerpt(idAt(firstRow)), excerpt((*m_ontology)[0].id)));
}

SourceFile AnnotationLoader::read(InputFile& file, const Progress& progress)
{
    file.reader->setProgress(progress);
    if (file.format == FileFormat::Gpi) {
        readGpi(*file.reader, m_products);
        return file.source();
    }
    const std::size_t firstRow = m_annotations->rows().size();
    m_annotations->beginFile(file.name.toStdString(), objectKindOf(file.format));
    std::optional<ReadingQuestion> question;
    try {
        question = readRows(file);
    } catch (ChoiceNeeded& needed) {
        needed.question.path = file.path;
        throw;
    }
    SourceFile source = file.source({}, std::move(question));
    if (m_annotations->rows().size() == firstRow) {
        const QString cause = tr("there is no usable annotation in it.");
        throw Failure((QStringList(located(file.name, 0, cause)) + source.notes).join(u'\n'));
    }
    if (m_ontology) {
        requireKnownTerm(file, firstRow);
    }
    return source;
}

} // namespace termfield
