// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"
#include "model/ontology/streaming_row_filter.h"

namespace termfield {

/// Where the reader of one annotation file puts each row, so that every row is accounted for.
class RowSink
{
    Q_DECLARE_TR_FUNCTIONS(RowSink)

public:
    /// With a taxon, the rows of other taxa are counted but not kept. The sieve may be null.
    RowSink(LineReader& file, AnnotationSet& annotations, const QString& taxon,
            StreamingRowFilter* streamingFilter);

    /// `date` is the cell as it is written. The taxon may be in any of the usual spellings.
    void add(AnnotationRecord record, std::string_view date, std::size_t line);
    void addCount(AnnotationRecord record, std::uint32_t count, std::size_t line);
    void reject(std::size_t line, std::string_view text, const QString& cause);

    /// For a file that mixes species: unless a taxon was chosen, a second one ends the keeping of
    /// rows, and finish() asks.
    void insistOnOneTaxon() { m_insists = m_taxon.empty() && !m_takesEveryTaxon; }
    /// Throws ChoiceNeeded if the taxon is open, or no row has it. Returns the question if there
    /// was a choice.
    std::optional<ReadingQuestion> finish();

private:
    bool admit(AnnotationRecord& record, std::size_t line);

    LineReader& m_file;
    AnnotationSet& m_annotations;
    StreamingRowFilter* m_rowFilter;
    bool m_takesEveryTaxon;
    std::string m_taxon;
    bool m_insists = false;
    SymbolTable m_taxa;
    std::vector<std::size_t> m_rowsOfTaxon;
    std::string m_spelling;
};

} // namespace termfield
