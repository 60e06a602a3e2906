// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/ontology_draft.h"

#include "model/core/strings.h"

namespace termfield {
namespace {

/// The same for an import's IRI and for a copy of it in any folder and format.
QString stemOf(std::string_view location)
{
    return toQString(location)
        .section(u'/', -1, -1, QString::SectionSkipEmpty)
        .section(u'.', 0, 0)
        .toLower();
}

} // namespace

void failTooDeep(const LineReader& file, std::size_t line)
{
    file.fail(
        line,
        Io::tr("it is nested more than %L1 levels deep, which no ontology needs.").arg(maxNesting));
}

void failCutOff(const LineReader& file, std::size_t line)
{
    file.fail(line,
              Io::tr("the file ends in the middle, so it is cut off. Download or copy it again."));
}

OntologyDraft::OntologyDraft()
{
    m_builder.nameRelation("BFO:0000050", partOfRelation);
    m_builder.nameRelation("OBO_REL:part_of", partOfRelation);
}

void OntologyDraft::supply(std::string_view location)
{
    m_supplied << stemOf(location);
}

void OntologyDraft::addImport(std::string_view location, LineReader& file, std::size_t line)
{
    m_builder.addImport(location);
    if (!m_supplied.contains(stemOf(location))) {
        constexpr std::size_t longest = 300;
        file.note(line, Io::tr("the import of “%1” is not followed. Add a local copy of "
                               "it with File → Add Imports, or with --import.")
                            .arg(withoutControls(toQString(location.substr(0, longest)))));
    }
}

} // namespace termfield
