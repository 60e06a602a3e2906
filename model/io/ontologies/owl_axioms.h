// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/ontologies/owl_statements.h"

namespace termfield {

/// OwlAxioms builds the syntax tree that OWL/XML and the functional syntax share. It takes elements
/// as they are read, and turns each axiom into statements once it is complete.
class OwlAxioms
{
public:
    OwlAxioms(LineReader& file, OntologyDraft& draft) : m_file(file), m_statements(file, draft) {}

    void addPrefix(std::string_view prefix, std::string_view iri);
    /// The full IRI of an abbreviated one. Throws InputError for a prefix that was not declared.
    std::string expand(std::string_view abbreviatedIri, std::size_t line) const;
    OwlStatements& statements() { return m_statements; }

    // For what is inside the Ontology element.
    void open(std::string_view kind, std::size_t line);
    /// Adds an IRI or a literal to the open element.
    void addValue(std::string text, std::string language = {});
    void close();
    std::size_t depth() const { return m_open.size(); }

private:
    struct Element {
        std::string kind; ///< Empty for a value.
        std::string text;
        std::string language;
        std::vector<std::size_t> parts; ///< Without annotations.
    };

    std::size_t append(Element element);
    /// The value that a part is or wraps, as in Class(iri); without text for anything else.
    const Element& valueOf(const Element& whole, std::size_t part) const;
    void interpret(const Element& axiom);
    void addSuperclasses(const Element& axiom);
    /// Passes on the IRIs within these expressions, in their order, as one axiom.
    void addAxiom(std::vector<const Element*> expressions);

    LineReader& m_file;
    OwlStatements m_statements;
    std::map<std::string, std::string, std::less<>> m_prefixes{
        {"owl", "http://www.w3.org/2002/07/owl#"},
        {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
        {"rdfs", "http://www.w3.org/2000/01/rdf-schema#"},
        {"xsd", "http://www.w3.org/2001/XMLSchema#"}};
    std::vector<Element> m_elements; ///< Of the present axiom, which is the first.
    std::vector<std::size_t> m_open;
    std::size_t m_line = 0;
};

} // namespace termfield
