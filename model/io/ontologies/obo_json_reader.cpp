// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/ontologies/iris.h"
#include "model/io/ontologies/owl_statements.h"
#include "model/support/ascii.h"

#include <QJsonDocument>

#include <simdjson.h>

#include <unordered_set>

namespace termfield {
namespace {

using Json = simdjson::simdjson_result<simdjson::dom::element>;

/// Empty if it is missing or no string.
std::string_view textOf(const Json& value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

/// Does nothing if it is missing or no array.
template <typename Visit>
void forEach(const Json& list, const Visit& visit)
{
    simdjson::dom::array items;
    if (list.get(items) == simdjson::SUCCESS) {
        for (simdjson::dom::element item : items) {
            visit(item);
        }
    }
}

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
    using Element = simdjson::dom::element;

    [[noreturn]] void failOnSyntax(const std::string& text, simdjson::error_code error) const;
    void readGraph(Element graph);
    void readNode(Element node);
    void readEdge(Element edge);
    void chooseUntypedClasses();

    struct StatedEdge {
        std::string child;
        std::string_view relation;
        std::string parent;
    };

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlStatements m_statements;
    std::vector<StatedEdge> m_edges;
    std::vector<std::string> m_untyped;
    std::unordered_set<std::string> m_classes;
    std::unordered_set<std::string> m_others; ///< Properties and individuals.
};

/// simdjson does not say where an error is, so Qt's slower parser is asked.
void OboJsonParser::failOnSyntax(const std::string& text, simdjson::error_code error) const
{
    if (error == simdjson::MEMALLOC) {
        throw std::bad_alloc();
    }
    QJsonParseError where;
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &where);
    const bool isLocated = where.error != QJsonParseError::NoError;
    const std::string_view before = std::string_view(text).substr(0, where.offset);
    const std::size_t line = isLocated ? 1 + std::ranges::count(before, '\n') : 0;
    if (error == simdjson::DEPTH_ERROR || where.error == QJsonParseError::DeepNesting) {
        failTooDeep(m_file, line);
    }
    const std::size_t last = text.find_last_not_of(" \t\n");
    if (last == std::string::npos || text[last] != '}' || (isLocated && before.size() > last)) {
        failCutOff(m_file, 1 + std::ranges::count(text, '\n'));
    }
    throw InputError(m_file.name(), line,
                     tr("this is not valid JSON: %1.")
                         .arg(isLocated ? where.errorString()
                                        : QString::fromUtf8(simdjson::error_message(error))));
}

void OboJsonParser::readNode(Element node)
{
    const std::string id = shortId(textOf(node["id"]));
    const std::string_view type = textOf(node["type"]);
    if (id.empty()) {
        m_file.notes().add(0, tr("nodes without an id are skipped."));
        return;
    }
    if (type.empty()) {
        m_untyped.push_back(id);
    } else {
        (equalIgnoringCase(type, "CLASS") ? m_classes : m_others).insert(id);
    }
    const Json meta = node["meta"];
    bool isDeprecated = false;
    const bool isBoolean = meta["deprecated"].get(isDeprecated) == simdjson::SUCCESS;
    m_statements.add(id, "deprecated",
                     isBoolean && isDeprecated ? "true" : textOf(meta["deprecated"]));
    m_statements.add(id, "label", textOf(node["lbl"]));
    m_statements.add(id, "definition", textOf(meta["definition"]["val"]));
    forEach(meta["subsets"], [&](Element subset) {
        m_statements.add(id, "inSubset", textOf(Json(Element(subset))));
    });
    forEach(meta["synonyms"], [&](Element synonym) {
        const std::string_view scope = textOf(synonym["pred"]);
        m_statements.add(id, scope.empty() ? "hasSynonym" : scope, textOf(synonym["val"]));
    });
    forEach(meta["basicPropertyValues"], [&](Element value) {
        m_statements.add(id, textOf(value["pred"]), textOf(value["val"]));
    });
}

void OboJsonParser::readEdge(Element edge)
{
    const std::string_view child =
        textOf(edge["sub"]).empty() ? textOf(edge["subj"]) : textOf(edge["sub"]);
    const std::string_view relation = textOf(edge["pred"]);
    const std::string_view parent = textOf(edge["obj"]);
    if (child.empty() || relation.empty() || parent.empty()) {
        m_file.notes().add(0, tr("edges that lack sub, pred or obj are skipped."));
    } else if (relation.ends_with("subPropertyOf") || relation.ends_with("inverseOf")) {
        m_others.insert({shortId(child), shortId(parent)});
    } else if (relation != "type" && relation != "rdf:type") {
        m_edges.push_back({shortId(child),
                           relation.ends_with("subClassOf") ? isARelation : relation,
                           shortId(parent)});
    }
}

void OboJsonParser::readGraph(Element graph)
{
    m_draft.supply(textOf(graph["id"]));
    if (const std::string_view version = textOf(graph["meta"]["version"]); !version.empty()) {
        m_statements.describeOntology("versionIRI", version);
    }
    forEach(graph["meta"]["basicPropertyValues"], [&](Element value) {
        m_statements.describeOntology(textOf(value["pred"]), textOf(value["val"]));
    });
    forEach(graph["nodes"], [&](Element node) { readNode(node); });
    forEach(graph["edges"], [&](Element edge) { readEdge(edge); });
    forEach(graph["logicalDefinitionAxioms"], [&](Element axiom) {
        std::vector<std::string_view> ids{textOf(axiom["definedClassId"])};
        forEach(axiom["genusIds"], [&](Element id) { ids.push_back(textOf(Json(Element(id)))); });
        forEach(axiom["restrictions"],
                [&](Element part) { ids.push_back(textOf(part["fillerId"])); });
        m_statements.addAxiom(ids);
    });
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
    const std::string text = m_file.rest();
    simdjson::dom::parser parser;
    Element root;
    auto error = parser.allocate(text.size(), maxNesting + 1);
    error = error != simdjson::SUCCESS ? error : parser.parse(text).get(root);
    if (error != simdjson::SUCCESS) {
        failOnSyntax(text, error);
    }
    if (!root["graphs"].is_array() && !root["nodes"].is_array()) {
        throw InputError(m_file.name(), 0,
                         tr("this JSON has no “graphs”, so it is not OBO Graphs. Use an OBO, OWL "
                            "or SKOS release of the ontology."));
    }
    readGraph(root);
    forEach(root["graphs"], [&](Element graph) { readGraph(graph); });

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
