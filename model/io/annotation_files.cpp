// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotation_files.h"

#include "model/core/strings.h"
#include "model/io/format_registry.h"

namespace termfield {

void requireOneKind(const InputFile& file, const AnnotationSet& annotations)
{
    if (!annotations.rows().empty() &&
        annotations.holdsCounts() != (file.format == FileFormat::Counts)) {
        throw InputError(
            file.name, 0,
            Io::tr("counts cannot be combined with objects, since some may be among the "
                   "counted. Open one kind at a time."));
    }
}

std::optional<ReadingQuestion> AnnotationLoader::readRows(InputFile& file)
{
    const auto reader = std::get<AnnotationReader>(file.format->read);
    // Whether a table holds counts is known only once its layout is.
    if (reader != readObjectsOrCounts) {
        requireOneKind(file, *m_annotations);
    }
    RowSink sink(*file.reader, *m_annotations, file.choices.taxon, m_rowFilter.get());
    AnnotationReading reading{file,       *file.reader, sink,     *m_annotations,
                              m_ontology, m_products,   m_objects};
    reader(reading);
    const auto taxonQuestion = sink.finish();
    return reading.question ? reading.question : taxonQuestion;
}

void AnnotationLoader::requireKnownTerm(const InputFile& file, std::size_t firstRow) const
{
    const auto& rows = m_annotations->rows();
    const auto idAt = [&](std::size_t row) { return m_annotations->termIds()[rows[row].termId]; };
    for (std::size_t row = firstRow; row < rows.size(); ++row) {
        if (m_ontology()->resolve(idAt(row)).route != Resolution::Route::Unknown) {
            return;
        }
    }
    throw InputError(file.name, rows[firstRow].line,
                     tr("none of this file's terms is in the ontology. Its first is “%1”, "
                        "and the ontology's ids look like “%2”. Open the ontology that "
                        "these annotations were made with.")
                         .arg(excerpt(idAt(firstRow)), excerpt((*m_ontology())[0].id)));
}

SourceFile AnnotationLoader::read(InputFile& file, const Progress& progress)
{
    file.reader->setProgress(progress);
    if (const auto* readProducts = std::get_if<GeneProductReader>(&file.format->read)) {
        (*readProducts)(*file.reader, m_products);
        return file.source();
    }
    const std::size_t firstRow = m_annotations->rows().size();
    m_annotations->beginFile(file.name.toStdString(), file.format->objects);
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
    if (m_ontology()) {
        requireKnownTerm(file, firstRow);
    }
    return source;
}

} // namespace termfield
