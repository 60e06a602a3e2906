// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/owl_axioms.h"

#include "model/core/strings.h"

#include <ranges>

namespace termfield {

void OwlAxioms::addPrefix(std::string_view prefix, std::string_view iri)
{
    m_prefixes.insert_or_assign(std::string(prefix), std::string(iri));
    m_statements.addPrefix(prefix, iri);
}

std::string OwlAxioms::expand(std::string_view abbreviatedIri, std::size_t line) const
{
    const std::size_t colon = abbreviatedIri.find(':');
    const bool isBare = colon == npos;
    const auto prefix = m_prefixes.find(abbreviatedIri.substr(0, isBare ? 0 : colon));
    if (prefix == m_prefixes.end()) {
        m_file.fail(
            line,
            OwlStatements::tr("the prefix of “%1” is not declared.").arg(excerpt(abbreviatedIri)));
    }
    return prefix->second + std::string(abbreviatedIri.substr(isBare ? 0 : colon + 1));
}

std::size_t OwlAxioms::append(Element element)
{
    if (!m_open.empty() && element.kind != "Annotation") {
        m_elements[m_open.back()].parts.push_back(m_elements.size());
    }
    m_elements.push_back(std::move(element));
    return m_elements.size() - 1;
}

void OwlAxioms::open(std::string_view kind, std::size_t line)
{
    if (m_open.size() >= maxNesting) {
        failTooDeep(m_file, line);
    }
    if (m_open.empty()) {
        m_elements.clear();
        m_line = line;
    }
    m_open.push_back(append({std::string(kind), {}, {}, {}}));
}

void OwlAxioms::addValue(std::string text, std::string language)
{
    append({{}, std::move(text), std::move(language), {}});
}

void OwlAxioms::close()
{
    m_open.pop_back();
    if (m_open.empty()) {
        interpret(m_elements.front());
    }
}

const OwlAxioms::Element& OwlAxioms::valueOf(const Element& whole, std::size_t part) const
{
    if (part >= whole.parts.size()) {
        static const Element nothing;
        return nothing;
    }
    const Element& element = m_elements[whole.parts[part]];
    constexpr std::array wrappers{"Class",          "ObjectProperty",  "AnnotationProperty",
                                  "DataProperty",   "NamedIndividual", "IRI",
                                  "AbbreviatedIRI", "Literal"};
    const bool wraps = element.parts.size() == 1 && std::ranges::count(wrappers, element.kind) > 0;
    return wraps ? m_elements[element.parts.front()] : element;
}

void OwlAxioms::interpret(const Element& axiom)
{
    const std::string& first = valueOf(axiom, 0).text;
    const std::string& second = valueOf(axiom, 1).text;
    const bool isGeneralInclusion = axiom.kind == "SubClassOf" && first.empty();
    if (isGeneralInclusion || axiom.kind == "EquivalentClasses" ||
        axiom.kind == "DisjointClasses" || axiom.kind == "DisjointUnion") {
        // Equivalence has no direction, so the named class may come second.
        const bool isReversed = !isGeneralInclusion && first.empty() && !second.empty();
        return addAxiom({isReversed ? &valueOf(axiom, 1) : &valueOf(axiom, 0), &axiom});
    }
    if (first.empty()) {
        return;
    }
    if (axiom.kind == "Declaration" && m_elements[axiom.parts.front()].kind == "Class") {
        m_statements.declareClass(first);
    } else if (axiom.kind == "SubClassOf" && axiom.parts.size() == 2) {
        addSuperclasses(axiom);
    } else if (axiom.kind == "ClassAssertion") {
        m_statements.add(second, "rdf:type", first);
    } else if (axiom.kind.ends_with("Assertion") && !axiom.kind.starts_with("Negative")) {
        const Element& value = valueOf(axiom, 2);
        m_statements.add(second, first, value.text, value.language, m_line);
    } else if (axiom.kind == "Import") {
        m_statements.describeOntology("imports", first, m_line);
    } else if (axiom.kind == "Annotation") {
        m_statements.describeOntology(first, second, m_line);
    }
}

void OwlAxioms::addSuperclasses(const Element& axiom)
{
    const std::string& child = valueOf(axiom, 0).text;
    m_statements.declareClass(child);
    std::vector<const Element*> open{&valueOf(axiom, 1)};
    while (!open.empty()) {
        const Element& expression = *open.back();
        open.pop_back();
        if (!expression.text.empty()) {
            m_statements.addSuperclass(child, isARelation, expression.text, m_line);
        } else if (expression.kind == "ObjectIntersectionOf") {
            for (std::size_t part = 0; part < expression.parts.size(); ++part) {
                open.push_back(&valueOf(expression, part));
            }
        } else if (expression.kind == "ObjectSomeValuesFrom" &&
                   !valueOf(expression, 0).text.empty() && !valueOf(expression, 1).text.empty()) {
            m_statements.addSuperclass(child, valueOf(expression, 0).text,
                                       valueOf(expression, 1).text, m_line);
        } else {
            addAxiom({&valueOf(axiom, 0), &expression});
        }
    }
}

void OwlAxioms::addAxiom(std::vector<const Element*> expressions)
{
    std::vector<std::string_view> iris;
    for (std::ranges::reverse(expressions); !expressions.empty();) {
        const Element& element = *expressions.back();
        expressions.pop_back();
        if (!element.text.empty()) {
            iris.emplace_back(element.text);
        }
        for (const std::size_t part : element.parts | std::views::reverse) {
            expressions.push_back(&m_elements[part]);
        }
    }
    m_statements.addAxiom(iris);
}

} // namespace termfield
