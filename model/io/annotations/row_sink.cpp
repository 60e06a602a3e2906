// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/row_sink.h"

#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"

namespace termfield {

RowSink::RowSink(LineReader& file, AnnotationSet& annotations, const QString& taxon,
                 StreamingRowFilter* streamingFilter)
    : m_file(file), m_annotations(annotations), m_rowFilter(streamingFilter),
      m_takesEveryTaxon(taxon == FileChoices::everyTaxon),
      m_taxon(m_takesEveryTaxon ? "" : taxonNumber(taxon.toStdString()))
{
}

bool RowSink::admit(AnnotationRecord& record, std::size_t line)
{
    if (record.taxon != m_taxonCell) {
        m_taxonCell = record.taxon;
        const std::string_view number = taxonNumber(record.taxon);
        m_taxonSymbol = number.empty() ? std::nullopt : std::optional(m_taxa.intern(number));
        m_rowsOfTaxon.resize(m_taxa.size());
        m_spelling.assign("taxon:").append(number);
    }
    if (!m_taxonSymbol) {
        return true;
    }
    ++m_rowsOfTaxon[*m_taxonSymbol];
    if (m_taxon.empty() ? m_needsOneTaxon && m_taxa.size() > 1
                        : m_taxa[*m_taxonSymbol] != m_taxon) {
        m_example.assign(record.object).append(" ").append(record.term);
        m_annotations.skipUnwanted(line, m_example.append(" (").append(m_spelling).append(")"));
        return false;
    }
    record.taxon = m_spelling;
    return true;
}

void RowSink::add(AnnotationRecord record, std::string_view date, std::size_t line)
{
    if (!admit(record, line)) {
        return;
    }
    record.date = parseDate(date).value_or(0);
    if (record.date == 0 && !date.empty()) {
        m_file.note(line, tr("kept without its date, which is not a day of the calendar "
                             "written as YYYYMMDD or YYYY-MM-DD, nor a year."));
    }
    if (m_rowFilter) {
        m_rowFilter->add(m_annotations, record, line);
    } else {
        m_annotations.add(record, line);
    }
}

void RowSink::addCount(AnnotationRecord record, std::uint32_t count, std::size_t line)
{
    if (admit(record, line)) {
        m_annotations.addCount(record, count, line);
    }
}

void RowSink::reject(std::size_t line, std::string_view text, const QString& cause)
{
    m_annotations.skipMalformed(line, text);
    m_file.note(line, cause);
}

std::optional<ReadingQuestion> RowSink::finish()
{
    if (m_taxa.size() == 0) {
        if (!m_taxon.empty()) {
            m_file.note(0, tr("it names no taxon, so all of its rows are kept."));
        }
        return std::nullopt;
    }
    ReadingQuestion question;
    for (Symbol taxon = 0; taxon < m_taxa.size(); ++taxon) {
        question.rowsOfTaxon.emplace_back(excerpt(m_taxa[taxon]), m_rowsOfTaxon[taxon]);
    }
    std::ranges::stable_sort(question.rowsOfTaxon, std::greater(),
                             &std::pair<QString, std::size_t>::second);
    if (m_needsOneTaxon && m_taxa.size() > 1) {
        question.cause = tr("it holds the annotations of %L1 taxa.").arg(m_taxa.size());
    } else if (!m_taxon.empty() && !m_taxa.find(m_taxon)) {
        question.cause = tr("it has no row for the taxon %1.").arg(excerpt(m_taxon));
    } else {
        return m_taxa.size() > 1 ? std::optional(question) : std::nullopt;
    }
    QStringList largest;
    for (const auto& [taxon, rows] :
         std::span(question.rowsOfTaxon).first(std::min<std::size_t>(m_taxa.size(), 5))) {
        largest << taxon;
    }
    throw ChoiceNeeded(m_file.name(), 0, question,
                       tr("Choose one with --taxon, or give --taxon all. Most rows belong to: %1.")
                           .arg(largest.join(u", ")));
}

} // namespace termfield
