// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/format_registry.h"
#include "model/io/ontologies/owl_statements.h"
#include "model/io/ontologies/rdf_parser.h"
#include "model/support/ascii.h"
#include "model/support/visit_marks.h"

#include <QRegularExpression>

namespace termfield {
namespace {

using Kind = RdfNode::Kind;

constexpr Symbol noResource = std::numeric_limits<Symbol>::max();

/// Passes on what triples say of named things, and keeps those that spell class expressions and
/// SKOS-XL labels until all their parts are known.
class RdfGraph
{
    Q_DECLARE_TR_FUNCTIONS(RdfGraph)

public:
    RdfGraph(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_statements(file, draft)
    {
    }

    void read(RdfSyntax syntax);

private:
    struct Parts {
        bool isBlank = false;
        bool isComplement = false; ///< Of its operand.
        Symbol property = noResource;
        Symbol filler = noResource;
        Symbol intersection = noResource;
        Symbol operand = noResource; ///< Of an expression that makes no link, such as a union.
        Symbol first = noResource;
        Symbol rest = noResource;
        Symbol literalForm = noResource;
        Symbol language = noResource;
    };
    struct Deferred {
        Symbol subject;
        Symbol predicate;
        Symbol object;
        std::size_t line;
        bool isDisjoint = false;
    };

    void add(const RdfTriple& triple);
    Symbol mention(const RdfNode& node);
    Symbol mentionText(std::string_view text) { return mention({Kind::Iri, text, {}}); }
    void setPart(const RdfNode& subject, Symbol Parts::* part, const RdfNode& object);
    void addAboutBlank(const RdfTriple& triple);
    void addAboutNamed(const RdfTriple& triple);
    void addSuperclasses(const Deferred& axiom, VisitMarks& seen);
    void addAxiom(const Deferred& axiom, VisitMarks& seen);
    void addTaxonFacts(const Deferred& axiom);
    void countStep(std::size_t line);

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlStatements m_statements;
    SymbolTable m_nodes;
    std::vector<Parts> m_parts;
    std::vector<Deferred> m_superclasses;
    std::vector<Deferred> m_axioms; ///< Those that make no link.
    std::vector<Deferred> m_labels;
    std::string m_ontology;
    std::size_t m_steps = 0;
};

Symbol RdfGraph::mention(const RdfNode& node)
{
    // No IRI holds a line end.
    const bool isBlank = node.kind == Kind::Blank;
    const Symbol symbol =
        isBlank ? m_nodes.intern('\n' + std::string(node.text)) : m_nodes.intern(node.text);
    m_parts.resize(m_nodes.size());
    m_parts[symbol].isBlank = isBlank;
    return symbol;
}

void RdfGraph::setPart(const RdfNode& subject, Symbol Parts::* part, const RdfNode& object)
{
    const Symbol whole = mention(subject);
    const Symbol value = mention(object);
    m_parts[whole].*part = value;
}

void RdfGraph::add(const RdfTriple& triple)
{
    if (triple.predicate.ends_with("skos-xl#literalForm")) {
        setPart(triple.subject, &Parts::literalForm, triple.object);
        setPart(triple.subject, &Parts::language, {Kind::Literal, triple.object.language, {}});
    } else if (triple.predicate.ends_with("owl#imports") ||
               triple.predicate.ends_with("owl#versionIRI") ||
               triple.predicate.ends_with("#default-namespace")) {
        m_statements.describeOntology(triple.predicate, triple.object.text, triple.line);
    } else if (triple.predicate.ends_with("owl#equivalentClass") ||
               triple.predicate.ends_with("owl#disjointWith") ||
               triple.predicate.ends_with("owl#disjointUnionOf") ||
               (triple.subject.kind == Kind::Blank && triple.predicate.ends_with("#subClassOf"))) {
        m_axioms.push_back({mention(triple.subject), noResource, mention(triple.object),
                            triple.line, triple.predicate.find("owl#disjointWith") != npos});
    } else if (triple.subject.kind == Kind::Blank) {
        addAboutBlank(triple);
    } else {
        addAboutNamed(triple);
    }
}

void RdfGraph::addAboutBlank(const RdfTriple& triple)
{
    constexpr std::array parts{std::pair("owl#onProperty", &Parts::property),
                               std::pair("owl#someValuesFrom", &Parts::filler),
                               std::pair("owl#intersectionOf", &Parts::intersection),
                               std::pair("owl#unionOf", &Parts::operand),
                               std::pair("owl#complementOf", &Parts::operand),
                               std::pair("owl#allValuesFrom", &Parts::operand),
                               std::pair("owl#onClass", &Parts::operand),
                               std::pair("-ns#first", &Parts::first),
                               std::pair("-ns#rest", &Parts::rest)};
    for (const auto& [ending, part] : parts) {
        if (triple.predicate.ends_with(ending)) {
            setPart(triple.subject, part, triple.object);
        }
    }
    if (triple.predicate.ends_with("owl#complementOf")) {
        m_parts[mention(triple.subject)].isComplement = true;
    }
}

void RdfGraph::addAboutNamed(const RdfTriple& triple)
{
    const auto& [subject, predicate, object, line] = triple;
    const bool isLabel =
        predicate.ends_with("skos-xl#prefLabel") || predicate.ends_with("skos-xl#altLabel");
    if (isLabel || (object.kind == Kind::Blank && predicate.ends_with("#subClassOf"))) {
        (isLabel ? m_labels : m_superclasses)
            .push_back({mention(subject), mentionText(predicate), mention(object), line});
    } else if (predicate.ends_with("-ns#type") &&
               (object.text.ends_with("owl#Ontology") ||
                (m_ontology.empty() && object.text.ends_with("#ConceptScheme")))) {
        m_ontology = subject.text;
        m_draft.supply(subject.text);
        m_statements.add(subject.text, predicate, object.text);
    } else if (object.kind != Kind::Blank) {
        if (subject.text == m_ontology) {
            m_statements.describeOntology(predicate, object.text, line);
        }
        m_statements.add(subject.text, predicate, object.text, object.language, line);
    }
}

void RdfGraph::addSuperclasses(const Deferred& axiom, VisitMarks& seen)
{
    const std::string_view child = m_nodes[axiom.subject];
    const auto isNamed = [this](Symbol node) {
        return node != noResource && !m_parts[node].isBlank;
    };
    m_statements.declareClass(child);
    seen.clear();
    std::vector<Symbol> open{axiom.object};
    while (!open.empty()) {
        const Symbol node = open.back();
        open.pop_back();
        if (node == noResource || !seen.insert(node)) {
            continue;
        }
        countStep(axiom.line);
        const Parts& parts = m_parts[node];
        if (!parts.isBlank) {
            // The end of a list, rdf:nil, is built in and so makes no edge.
            m_statements.addSuperclass(child, isARelation, m_nodes[node], axiom.line);
        } else if (isNamed(parts.property) && isNamed(parts.filler)) {
            m_statements.addSuperclass(child, m_nodes[parts.property], m_nodes[parts.filler],
                                       axiom.line);
        } else if (parts.filler != noResource || parts.operand != noResource) {
            m_axioms.push_back({axiom.subject, noResource, node, axiom.line});
        } else {
            open.insert(open.end(), {parts.intersection, parts.first, parts.rest});
        }
    }
}

void RdfGraph::addAxiom(const Deferred& axiom, VisitMarks& seen)
{
    std::vector<std::string_view> iris;
    seen.clear();
    for (std::vector<Symbol> open{axiom.object, axiom.subject}; !open.empty();) {
        const Symbol node = open.back();
        open.pop_back();
        if (node == noResource || !seen.insert(node)) {
            continue;
        }
        countStep(axiom.line);
        if (const Parts& parts = m_parts[node]; parts.isBlank) {
            open.insert(open.end(),
                        {parts.rest, parts.first, parts.operand, parts.filler, parts.intersection});
        } else {
            iris.push_back(m_nodes[node]);
        }
    }
    m_statements.addAxiom(iris);
}

/// Finds a restriction to a named class under any number of negations, and the members of a union.
void RdfGraph::addTaxonFacts(const Deferred& axiom)
{
    if (m_parts[axiom.subject].isBlank) {
        return;
    }
    const std::string_view subject = m_nodes[axiom.subject];
    bool isNegated = axiom.isDisjoint;
    Symbol property = noResource;
    Symbol node = axiom.object;
    while (node != noResource && m_parts[node].isBlank) {
        countStep(axiom.line);
        const Parts& parts = m_parts[node];
        if (parts.first != noResource && property == noResource && !isNegated) {
            m_statements.addUnionMember(subject, m_nodes[parts.first]);
            node = parts.rest;
        } else if (parts.property != noResource && property != noResource) {
            return;
        } else {
            isNegated ^= parts.isComplement;
            property = std::min(property, parts.property);
            node = std::min(parts.filler, parts.operand);
        }
    }
    if (node != noResource && property != noResource) {
        m_statements.addTaxonRestriction(subject, m_nodes[property], m_nodes[node], isNegated);
    }
}

/// Limits the work. Classes that all share one long list would take quadratic time.
void RdfGraph::countStep(std::size_t line)
{
    if (++m_steps > 20 * (m_parts.size() + m_superclasses.size()) + 1'000'000) {
        m_file.fail(line, tr("its class expressions are too tangled to unfold."));
    }
}

void RdfGraph::read(RdfSyntax syntax)
{
    parseRdf(m_file, syntax,
             {std::bind_front(&RdfGraph::add, this),
              std::bind_front(&OwlStatements::addPrefix, &m_statements)});
    VisitMarks seen(m_parts.size());
    for (const Deferred& axiom : m_superclasses) {
        addSuperclasses(axiom, seen);
    }
    for (const Deferred& axiom : m_axioms) {
        addAxiom(axiom, seen);
        addTaxonFacts(axiom);
    }
    for (const Deferred& label : m_labels) {
        if (const Parts& parts = m_parts[label.object]; parts.literalForm != noResource) {
            m_statements.add(m_nodes[label.subject], m_nodes[label.predicate],
                             m_nodes[parts.literalForm], m_nodes[parts.language]);
        }
    }
    m_statements.finish();
}

bool startsWithTriple(const FileHead& head)
{
    return FileHead::matches(head.start, R"(\A(<[^\s>]*>|_:\S+)\s*(<[^\s>]*>|a\s)\s*[<"_\[])");
}

/// N-Triples is Turtle too, but its reader can skip a bad line, and needs little memory.
bool hasOnlyWholeTriples(QString head)
{
    head.truncate(head.contains(u'\n') ? head.lastIndexOf(u'\n') : head.size());
    head.remove(QRegularExpression(
        QStringLiteral(
            R"re(^[ \t]*(#.*|(<[^\s>:]+:[^\s>]*>|_:\S+)[ \t]*(?2)[ \t]*)re"
            R"re(((?2)|"(?:[^"\\\n]++|\\.)*+"(@[\w-]+|\^\^(?2))?)[ \t]*\.[ \t]*(#.*)?)$)re"),
        QRegularExpression::MultilineOption));
    // What is left is either damage, or an abbreviation that only Turtle has.
    return !FileHead::matches(head,
                              R"(^[ \t]*(@|PREFIX\s|BASE\s)|[;,\[(>][ \t]*$|"""|\sa\s|<[^\s>:]*>)"
                              R"(|[>"][ \t]*([;,\[(']|\.\s*[<_])|>[ \t]+[-+\w.]+[ \t]*\.)");
}

} // namespace

bool startsAsRdfXml(const FileHead& head)
{
    return head.xmlRoot &&
           (head.xmlRoot->isEmpty() || head.xmlRoot == u"RDF" || head.text.contains(u"rdf:about"));
}

bool startsAsTurtle(const FileHead& head)
{
    return FileHead::matches(head.start, R"(\A(@prefix\s|@base\s|PREFIX\s+\S*:\s*<|BASE\s*<))") ||
           startsWithTriple(head);
}

bool startsAsNTriples(const FileHead& head)
{
    return startsWithTriple(head) && hasOnlyWholeTriples(head.start);
}

bool startsAsNQuads(const FileHead& head)
{
    return startsWithTriple(head) &&
           FileHead::matches(
               head.start,
               R"re(^(<[^\s>]*>|_:\S+)[ \t]+(?1)[ \t]+((?1)|"(?:[^"\\\n]++|\\.)*+"\S*)[ \t]+(?1)[ \t]*\.[ \t]*(#.*)?$)re");
}

void readRdfXml(OntologyReading& reading)
{
    RdfGraph(*reading.file, reading.draft).read(RdfSyntax::Xml);
}

void readTurtle(OntologyReading& reading)
{
    RdfGraph(*reading.file, reading.draft).read(RdfSyntax::Turtle);
}

void readNTriples(OntologyReading& reading)
{
    RdfGraph(*reading.file, reading.draft).read(RdfSyntax::NTriples);
}

} // namespace termfield
