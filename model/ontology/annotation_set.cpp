// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/annotation_set.h"

namespace termfield {

void AnnotationSet::add(const AnnotationRecord& record, std::size_t line)
{
    const Symbol termId = m_termIds.intern(record.term);
    if (termId == m_firstUses.size()) {
        m_firstUses.push_back({m_files.empty() ? 0 : m_files.size() - 1, line});
    }
    m_rows.push_back({m_objects.intern(record.object), termId, internProvenance(record),
                      m_references.intern(record.reference), record.date});
}

Symbol AnnotationSet::internProvenance(const AnnotationRecord& record)
{
    // One look-up of the joined columns is cheaper than one for each.
    m_keyBuffer.assign(1, record.negated ? '-' : '+');
    for (const auto column : {record.evidence, record.qualifier, record.taxon, record.source}) {
        m_keyBuffer.append(column).push_back('\0');
    }
    const Symbol provenance = m_provenanceKeys.intern(m_keyBuffer);
    if (provenance == m_provenances.size()) {
        m_provenances.push_back({record.negated, m_evidenceCodes.intern(record.evidence),
                                 m_qualifiers.intern(record.qualifier), m_taxa.intern(record.taxon),
                                 m_sources.intern(record.source)});
    }
    return provenance;
}

} // namespace termfield
