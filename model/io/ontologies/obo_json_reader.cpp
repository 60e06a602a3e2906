// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/json_events.h"
#include "model/io/ontologies/iris.h"
#include "model/io/ontologies/owl_statements.h"
#include "model/support/ascii.h"

#include <unordered_set>

namespace termfield {
namespace {

/// Removes the prefix, if the path has it.
bool descend(std::string_view& path, std::string_view prefix)
{
    const bool isBelow = path.starts_with(prefix);
    path.remove_prefix(isBelow ? prefix.size() : 0);
    return isBelow;
}

/// An OboJsonParser gathers each node, edge and axiom until its end, since keys come in any order.
class OboJsonParser
{
    Q_DECLARE_TR_FUNCTIONS(OboJsonParser)

public:
    OboJsonParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_statements(file, draft)
    {
    }

    void parse();

private:
    void readString(std::string_view path, std::string_view text);
    void readNodeString(std::string_view path, std::string_view text);
    void endValue(std::string_view path);
    void endNode();
    void endEdge();
    void chooseUntypedClasses();

    struct Property {
        std::string name;
        std::string value;
    };
    struct Node {
        std::string id, type, deprecated, label, definition;
        std::vector<Property> subsets, synonyms, properties;
    };
    struct StatedEdge {
        std::string child, relation, parent;
    };

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlStatements m_statements;
    bool m_hasGraph = false;
    Node m_node;
    Property m_property;
    StatedEdge m_edge;
    std::vector<std::string> m_axiom{1}; ///< The defined class, and then those that define it.
    std::vector<std::vector<std::string>> m_axioms;
    std::vector<StatedEdge> m_edges;
    std::vector<std::string> m_untyped;
    std::unordered_set<std::string> m_classes;
    std::unordered_set<std::string> m_others; ///< Properties and individuals.
};

void OboJsonParser::readString(std::string_view path, std::string_view text)
{
    descend(path, ".graphs[]");
    if (descend(path, ".nodes[].")) {
        readNodeString(path, text);
    } else if (path == ".edges[].sub" || (path == ".edges[].subj" && m_edge.child.empty())) {
        m_edge.child = text;
    } else if (path == ".edges[].pred") {
        m_edge.relation = text;
    } else if (path == ".edges[].obj") {
        m_edge.parent = text;
    } else if (descend(path, ".logicalDefinitionAxioms[].")) {
        if (path == "definedClassId") {
            m_axiom.front() = text;
        } else if (path == "genusIds[]" || path == "restrictions[].fillerId") {
            m_axiom.emplace_back(text);
        }
    } else if (path == ".id") {
        m_draft.supply(text);
    } else if (path == ".meta.version" && !text.empty()) {
        m_statements.describeOntology("versionIRI", text);
    } else if (path.starts_with(".meta.basicPropertyValues[].")) {
        readNodeString(path.substr(1), text);
    }
}

void OboJsonParser::readNodeString(std::string_view path, std::string_view text)
{
    if (path == "id") {
        m_node.id = shortId(text);
    } else if (path == "type") {
        m_node.type = text;
    } else if (path == "lbl") {
        m_node.label = text;
    } else if (path == "meta.deprecated") {
        m_node.deprecated = text;
    } else if (path == "meta.definition.val") {
        m_node.definition = text;
    } else if (path == "meta.subsets[]") {
        m_node.subsets.push_back({"inSubset", std::string(text)});
    } else if (descend(path, "meta.synonyms[].") || descend(path, "meta.basicPropertyValues[].")) {
        if (path == "pred" || path == "val") {
            (path == "pred" ? m_property.name : m_property.value) = text;
        }
    }
}

void OboJsonParser::endValue(std::string_view path)
{
    m_hasGraph = m_hasGraph || path == ".graphs" || path == ".nodes";
    descend(path, ".graphs[]");
    if (path == ".nodes[]") {
        endNode();
    } else if (path == ".nodes[].meta.synonyms[]") {
        m_property.name = m_property.name.empty() ? "hasSynonym" : m_property.name;
        m_node.synonyms.push_back(std::exchange(m_property, {}));
    } else if (path == ".nodes[].meta.basicPropertyValues[]") {
        m_node.properties.push_back(std::exchange(m_property, {}));
    } else if (path == ".edges[]") {
        endEdge();
    } else if (path == ".logicalDefinitionAxioms[]") {
        m_axioms.push_back(std::exchange(m_axiom, std::vector<std::string>(1)));
    } else if (path == ".meta.basicPropertyValues[]") {
        const Property property = std::exchange(m_property, {});
        m_statements.describeOntology(property.name, property.value);
    }
}

void OboJsonParser::endNode()
{
    const Node node = std::exchange(m_node, {});
    if (node.id.empty()) {
        m_file.note(0, tr("nodes without an id are skipped."));
        return;
    }
    if (node.type.empty()) {
        m_untyped.push_back(node.id);
    } else {
        (equalIgnoringCase(node.type, "CLASS") ? m_classes : m_others).insert(node.id);
    }
    m_statements.add(node.id, "deprecated", node.deprecated);
    m_statements.add(node.id, "label", node.label);
    m_statements.add(node.id, "definition", node.definition);
    for (const auto* list : {&node.subsets, &node.synonyms, &node.properties}) {
        for (const Property& property : *list) {
            m_statements.add(node.id, property.name, property.value);
        }
    }
}

void OboJsonParser::endEdge()
{
    const auto [child, relation, parent] = std::exchange(m_edge, {});
    if (child.empty() || relation.empty() || parent.empty()) {
        m_file.note(0, tr("edges that lack sub, pred or obj are skipped."));
    } else if (relation.ends_with("subPropertyOf") || relation.ends_with("inverseOf")) {
        m_others.insert({shortId(child), shortId(parent)});
    } else if (relation != "type" && relation != "rdf:type") {
        m_edges.push_back({shortId(child),
                           relation.ends_with("subClassOf") ? std::string(isARelation) : relation,
                           shortId(parent)});
    }
}

/// Where other nodes have a type, one without is merely mentioned, unless is_a shows it to be a
/// class.
void OboJsonParser::chooseUntypedClasses()
{
    const bool hasTypes = !m_classes.empty();
    std::unordered_set<std::string_view> subclassed;
    for (const StatedEdge& edge : m_untyped.empty() ? std::span<StatedEdge>() : m_edges) {
        m_others.insert(shortId(edge.relation));
        if (edge.relation == isARelation) {
            subclassed.insert({edge.child, edge.parent});
        }
    }
    for (const std::string& id : m_untyped) {
        if (!m_others.contains(id) && (!hasTypes || subclassed.contains(id))) {
            m_classes.insert(id);
        }
    }
}

void OboJsonParser::parse()
{
    const JsonListener listener{
        [this](const JsonString& found) { readString(found.path, found.text); },
        [this](std::string_view path) {
            if (path.ends_with(".deprecated")) {
                readString(path, "true");
            }
        },
        [this](std::string_view path) { endValue(path); }};
    if (const auto error = parseJson(m_file, listener)) {
        if (error->kind == JsonError::Kind::TooDeep) {
            failTooDeep(m_file, error->line);
        }
        if (error->kind == JsonError::Kind::CutOff) {
            failCutOff(m_file, error->line);
        }
        m_file.fail(error->line, tr("this is not valid JSON: %1.").arg(error->message));
    }
    if (!m_hasGraph) {
        m_file.fail(0, tr("this JSON has no “graphs”, so it is not OBO Graphs. Use an OBO, OWL "
                          "or SKOS release of the ontology."));
    }
    for (const std::vector<std::string>& axiom : m_axioms) {
        m_statements.addAxiom(std::vector<std::string_view>(axiom.begin(), axiom.end()));
    }
    chooseUntypedClasses();
    for (const std::string& id : m_classes) {
        m_statements.declareClass(id);
    }
    for (const StatedEdge& edge : m_edges) {
        if (m_classes.contains(edge.child) ||
            (edge.relation == isARelation && !m_others.contains(edge.child))) {
            m_statements.addSuperclass(edge.child, edge.relation, edge.parent, 0);
        }
    }
    m_statements.finish();
}

} // namespace

void readOboJson(LineReader& file, OntologyDraft& draft)
{
    OboJsonParser(file, draft).parse();
}

bool startsAsJson(const FileHead& head)
{
    return !head.xmlRoot &&
           FileHead::matches(head.text, R"(\A\s*(\{\s*["}]|\[\s*[{\[]|[{\[]\s*\z))");
}

} // namespace termfield
