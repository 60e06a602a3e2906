// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/ontology/streaming_row_filter.h"

namespace termfield {

/// A RowSink receives every row of one annotation file, so that each is accounted for.
class RowSink
{
    Q_DECLARE_TR_FUNCTIONS(RowSink)

public:
    /// With a taxon, the rows of other taxa are counted but not kept. The filter may be null.
    RowSink(LineReader& file, AnnotationSet& annotations, const QString& taxon,
            StreamingRowFilter* streamingFilter);

    /// Adds a row. `date` is the cell as written, and the taxon may have any usual spelling.
    void add(AnnotationRecord record, std::string_view date, std::size_t line);
    void addCount(AnnotationRecord record, std::uint32_t count, std::size_t line);
    void reject(std::size_t line, std::string_view text, const QString& cause);

    /// Marks the file as one that mixes species. Unless a taxon was chosen, no row is kept once a
    /// second taxon appears, and finish() asks for one.
    void requireOneTaxon() { m_needsOneTaxon = m_taxon.empty() && !m_takesEveryTaxon; }
    /// Ends the file, and returns the question about its taxon if it has several. Throws
    /// ChoiceNeeded if one must still be chosen, or no row has the chosen one.
    std::optional<ReadingQuestion> finish();

private:
    bool admit(AnnotationRecord& record, std::size_t line);

    LineReader& m_file;
    AnnotationSet& m_annotations;
    StreamingRowFilter* m_rowFilter;
    bool m_takesEveryTaxon;
    std::string m_taxon;
    bool m_needsOneTaxon = false;
    SymbolTable m_taxa;
    std::vector<std::size_t> m_rowsOfTaxon;
    std::string m_example;
    // These three describe the latest taxon, which most rows repeat.
    std::string m_taxonCell;
    std::string m_spelling;
    std::optional<Symbol> m_taxonSymbol;
};

} // namespace termfield
