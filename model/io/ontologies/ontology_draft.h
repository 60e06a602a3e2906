// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"
#include "model/ontology/ontology_builder.h"

#include <QSet>

namespace termfield {

/// How deep XML elements, JSON values and OWL expressions may nest.
inline constexpr std::size_t maxNesting = 1000;

[[noreturn]] void failTooDeep(const LineReader& file, std::size_t line);
[[noreturn]] void failCutOff(const LineReader& file, std::size_t line);

/// An ontology that is being read from its file, and from those that the user added for its
/// imports.
class OntologyDraft
{
public:
    OntologyDraft();

    OntologyBuilder& builder() { return m_builder; }
    /// Declares that the ontology of this file name or IRI is among those that are read.
    void supply(std::string_view location);
    /// Notes in `file` that the import is not followed, unless it is supplied.
    void addImport(std::string_view location, LineReader& file, std::size_t line);

private:
    OntologyBuilder m_builder;
    QSet<QString> m_supplied;
};

} // namespace termfield
