// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/format_entry.h"
#include "model/ontology/ontology.h"
#include "model/ontology/streaming_row_filter.h"

namespace termfield {

/// An AnnotationLoader reads annotation files of any format into one set. It throws InputError and
/// Cancelled.
class AnnotationLoader
{
    Q_DECLARE_TR_FUNCTIONS(AnnotationLoader)

public:
    /// The ontology helps to detect a table's layout. Without one, the files are only described,
    /// and so need neither a taxon nor a number of objects.
    AnnotationLoader(const Ontology* ontology, std::optional<std::uint32_t> objects)
        : AnnotationLoader(OntologySource([ontology] { return ontology; }), objects)
    {
    }
    AnnotationLoader(OntologySource ontology, std::optional<std::uint32_t> objects)
        : m_ontology(std::move(ontology)), m_objects(objects)
    {
    }

    /// Lets later reads drop the rows that the filter leaves out, to save memory.
    void filterWhileReading(const RowFilter& filter)
    {
        m_rowFilter = std::make_unique<StreamingRowFilter>(filter);
    }
    /// Adds a file's rows to the set. GPI files must come before the GPAD that they explain.
    SourceFile read(InputFile& file, const Progress& progress = {});

    const std::shared_ptr<AnnotationSet>& annotations() const { return m_annotations; }
    const GeneProducts& geneProducts() const { return m_products; }

private:
    std::optional<ReadingQuestion> readRows(InputFile& file);
    void requireKnownTerm(const InputFile& file, std::size_t firstRow) const;

    OntologySource m_ontology;
    std::optional<std::uint32_t> m_objects;
    std::shared_ptr<AnnotationSet> m_annotations = std::make_shared<AnnotationSet>();
    GeneProducts m_products;
    std::unique_ptr<StreamingRowFilter> m_rowFilter;
};

/// Throws InputError if the file would add counts to a set of objects, or the reverse.
void requireOneKind(const InputFile& file, const AnnotationSet& annotations);

} // namespace termfield
