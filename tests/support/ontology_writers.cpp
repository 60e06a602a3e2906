// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/ontology_writers.h"

#include "model/core/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace termfield::testing {
namespace {

constexpr const char* owl = "http://www.w3.org/2002/07/owl#";
constexpr const char* rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
constexpr const char* rdfs = "http://www.w3.org/2000/01/rdf-schema#";
constexpr const char* skos = "http://www.w3.org/2004/02/skos/core#";
constexpr const char* partOf = "http://purl.obolibrary.org/obo/BFO_0000050";
constexpr const char* exactSynonym = "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym";

QString idOf(int term)
{
    return QString("Z:%1").arg(term);
}
QString iriOf(int term)
{
    return QString("http://purl.obolibrary.org/obo/Z_%1").arg(term);
}
QString quoted(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

/// The lines of each term, with the terms in a random order.
template <typename Write>
QString eachTerm(const PlainOntology& ontology, std::mt19937& random, const Write& write)
{
    QStringList parts;
    for (int term = 0; term < std::ssize(ontology); ++term) {
        parts << write(term, ontology[term]);
    }
    std::shuffle(parts.begin(), parts.end(), random);
    return parts.join("");
}

QString oboStanza(int number, const PlainTerm& term)
{
    QString name = quoted(term.name).replace('!', "\\!").replace('{', "\\{");
    QString text =
        QString("\n[Term]\nid: %1\nname: %2\n").arg(idOf(number), name.mid(1, name.size() - 2));
    text += term.synonym.isEmpty() ? "" : "synonym: " + quoted(term.synonym) + " EXACT []\n";
    text += term.obsolete ? "is_obsolete: true\n"
                          : "intersection_of: Z:0\nintersection_of: part_of Z:1\n";
    for (const auto& [parent, isWhole] : term.parents) {
        text += (isWhole ? "relationship: part_of " : "is_a: ") + idOf(parent) + " ! a parent\n";
    }
    return text;
}

QString functionalAxioms(int number, const PlainTerm& term)
{
    const QString self = QString("obo:Z_%1").arg(number);
    QString text =
        QString("Declaration(Class(%1)) # a (comment\nAnnotationAssertion(rdfs:label %1 %2@en)\n"
                "EquivalentClasses(%1 ObjectIntersectionOf(obo:Z_0 obo:Z_1))\n"
                "SubClassOf(%1 ObjectAllValuesFrom(obo:BFO_0000050 obo:Z_1))\n"
                "SubClassOf(ObjectUnionOf(%1 obo:Z_0) obo:Z_1)\n"
                "AnnotationAssertion(owl:deprecated %1 \"%3\"^^xsd:boolean)\n")
            .arg(self, quoted(term.name), term.obsolete ? "true" : "false");
    if (!term.synonym.isEmpty()) {
        text += QString("AnnotationAssertion(<%1> %2 %3)\n")
                    .arg(exactSynonym, self, quoted(term.synonym));
    }
    for (const auto& [parent, isWhole] : term.parents) {
        text += QString(isWhole ? "SubClassOf(%1 ObjectIntersectionOf(owl:Thing "
                                  "ObjectSomeValuesFrom(obo:BFO_0000050 <%2>)))\n"
                                : "SubClassOf(Annotation(rdfs:comment \"a)\") %1 <%2>)\n")
                    .arg(self, iriOf(parent));
    }
    return text;
}

QString owlXmlAxioms(int number, const PlainTerm& term)
{
    const QString self = QString("<Class abbreviatedIRI='obo:Z_%1'/>").arg(number);
    const auto assertion = [&](const QString& property, const QString& value) {
        return QString("<AnnotationAssertion><Annotation><AnnotationProperty IRI='x'/>"
                       "<Literal>y</Literal></Annotation><AnnotationProperty IRI='%1'/>"
                       "<IRI>Z_%2</IRI><Literal>%3</Literal></AnnotationAssertion>\n")
            .arg(property, QString::number(number), value.toHtmlEscaped());
    };
    QString text =
        "<Declaration>" + self + "</Declaration>\n" +
        assertion(rdfs + QString("label"), term.name) + assertion(exactSynonym, term.synonym) +
        assertion(owl + QString("deprecated"), term.obsolete ? "1" : "0") + "<SubClassOf>" + self +
        "<ObjectComplementOf><Class IRI='Z_1'/></ObjectComplementOf></SubClassOf>\n";
    for (const auto& [parent, isWhole] : term.parents) {
        text +=
            QString(isWhole
                        ? "<SubClassOf>%1<ObjectSomeValuesFrom><ObjectProperty IRI='BFO_0000050'/>"
                          "<Class IRI='%2'/></ObjectSomeValuesFrom></SubClassOf>\n"
                        : "<SubClassOf>%1<Class IRI='%2'/></SubClassOf>\n")
                .arg(self, iriOf(parent));
    }
    return text;
}

/// A node is written as in N-Triples, but a literal is not escaped yet.
using Triple = std::array<QString, 3>;

std::vector<Triple> triplesOf(int number, const PlainTerm& term, bool asSkos)
{
    const auto iri = [](const QString& start, const char* end = "") {
        return '<' + start + end + '>';
    };
    const QString self = iri(iriOf(number));
    std::vector<Triple> triples{
        {self, iri(rdf, "type"), asSkos ? iri(skos, "Concept") : iri(owl, "Class")},
        {self, asSkos ? iri(skos, "prefLabel") : iri(rdfs, "label"), '"' + term.name},
        {self, asSkos ? iri(skos, "altLabel") : iri(exactSynonym), '"' + term.synonym},
        {self, iri(owl, "deprecated"), term.obsolete ? "\"true" : "\"false"},
        {self, asSkos ? iri(skos, "related") : iri(owl, "equivalentClass"), iri(iriOf(1))}};
    for (const auto& [parent, isWhole] : term.parents) {
        const QString other = iri(iriOf(parent));
        const QString blank =
            QString("_:genid%1").arg(100 * number + static_cast<int>(triples.size()));
        if (asSkos && isWhole) {
            triples.push_back(
                {self, iri("http://purl.org/iso25964/skos-thes#broaderPartitive"), other});
        } else if (asSkos) {
            triples.push_back(parent % 2 == 0 ? Triple{self, iri(skos, "broader"), other}
                                              : Triple{other, iri(skos, "narrower"), self});
        } else if (isWhole) {
            triples.insert(triples.end(), {{blank, iri(owl, "someValuesFrom"), other},
                                           {self, iri(rdfs, "subClassOf"), blank},
                                           {blank, iri(owl, "onProperty"), iri(partOf)}});
        } else {
            triples.push_back({self, iri(rdfs, "subClassOf"), other});
        }
    }
    return triples;
}

QString tripleText(const Triple& triple, const QString& format)
{
    const auto& [subject, predicate, object] = triple;
    const bool isLiteral = object.startsWith('"');
    if (format != "rdf-xml") {
        QString line = subject + ' ' + predicate + ' ' +
                       (isLiteral ? quoted(object.mid(1)) : object) +
                       (format == "n-quads" ? " <z:graph> .\n" : " .\n");
        return format == "turtle" ? line.replace(QString("<%1type>").arg(rdf), "a") : line;
    }
    const auto attribute = [](const QString& node, const char* name) {
        return node.startsWith('_') ? QString("r:nodeID='%1'").arg(node.mid(2))
                                    : QString("r:%1='%2'").arg(name, node.mid(1).chopped(1));
    };
    const qsizetype local = predicate.indexOf('#') + 1;
    return QString("<r:Description %1><p:%2 xmlns:p='%3' %4>%5</p:%2></r:Description>\n")
        .arg(attribute(subject, "about"), predicate.mid(local).chopped(1),
             predicate.left(local).mid(1), isLiteral ? "" : attribute(object, "resource"),
             isLiteral ? object.mid(1).toHtmlEscaped() : "");
}

QString jsonGraph(const PlainOntology& ontology)
{
    QJsonArray nodes{QJsonObject{{"id", partOf}, {"type", "PROPERTY"}, {"lbl", "is part of"}}};
    QJsonArray edges{QJsonObject{{"sub", partOf}, {"pred", "subPropertyOf"}, {"obj", "RO:1"}}};
    for (int number = 0; number < std::ssize(ontology); ++number) {
        const PlainTerm& term = ontology[number];
        const QJsonArray synonyms{QJsonObject{{"pred", "hasExactSynonym"}, {"val", term.synonym}}};
        nodes.prepend(QJsonObject{
            {"id", iriOf(number)},
            {"type", "CLASS"},
            {"lbl", term.name},
            {"meta", QJsonObject{{"deprecated", term.obsolete}, {"synonyms", synonyms}}}});
        for (const auto& [parent, isWhole] : term.parents) {
            edges << QJsonObject{{number % 2 == 0 ? "sub" : "subj", idOf(number)},
                                 {"pred", isWhole ? partOf : "is_a"},
                                 {"obj", iriOf(parent)}};
        }
    }
    return QJsonDocument(
               QJsonObject{{"graphs", QJsonArray{QJsonObject{{"nodes", nodes}, {"edges", edges}}}}})
        .toJson(QJsonDocument::Compact);
}

QString tableRows(int number, const PlainTerm& term)
{
    const auto cell = [](QString text) { return '"' + text.replace('"', "\"\"") + '"'; };
    const QString end =
        QString(";%1;%2;%3;%4\r\n")
            .arg(idOf(number), cell(term.name), cell(term.synonym), term.obsolete ? "TRUE" : "");
    QString text = term.parents.empty() ? ';' + end : "";
    for (const auto& [parent, isWhole] : term.parents) {
        text += idOf(parent) + (isWhole ? ";part of" : ";is_a") + end;
    }
    return text;
}

} // namespace

PlainOntology randomPlainOntology(std::mt19937& random)
{
    const QStringList pieces{"pot", " ",     "é", "団", "𝛃", "\"", "\\", "<b>", "&amp;",
                             "!",   "{a=b}", "#", ",",  ";", "'",  ")",  "%1"};
    const auto text = [&] {
        QString made = "x";
        for (auto length = random() % 6; length > 0; --length) {
            made += pieces[static_cast<qsizetype>(random() % pieces.size())];
        }
        return made + 'y';
    };
    PlainOntology ontology(2 + random() % 30);
    for (int number = 0; number < std::ssize(ontology); ++number) {
        PlainTerm& term = ontology[number];
        term = {text(), random() % 3 == 0 ? text() : "", number > 1 && random() % 8 == 0, {}};
        for (auto tries = number == 0 || term.obsolete ? 0 : random() % 4; tries > 0; --tries) {
            if (const int parent = static_cast<int>(random() % number);
                !ontology[parent].obsolete) {
                term.parents.push_back({parent, random() % 3 == 0});
            }
        }
    }
    // A table without any edge is refused.
    ontology[1].parents.push_back({0, false});
    return ontology;
}

QByteArray writtenAs(const PlainOntology& ontology, const QString& format, bool asSkos,
                     std::mt19937& random)
{
    const auto triples = [&](int number, const PlainTerm& term) {
        QString text;
        for (const Triple& triple : triplesOf(number, term, asSkos)) {
            text += tripleText(triple, format);
        }
        return text;
    };
    const QString obo = "http://purl.obolibrary.org/obo/";
    if (format == "obo") {
        return ("format-version: 1.4\n" + eachTerm(ontology, random, oboStanza)).toUtf8();
    }
    if (format == "obo-json") {
        return jsonGraph(ontology).toUtf8();
    }
    if (format == "owl-functional") {
        return ("Prefix(obo:=<" + obo + ">)\nOntology(<z>\n" +
                eachTerm(ontology, random, functionalAxioms) + ")\n")
            .toUtf8();
    }
    if (format == "owl-xml") {
        return (QString("<Ontology xmlns='%1' xml:base='%2'><Prefix name='obo' IRI='%2'/>\n")
                    .arg(owl, obo) +
                eachTerm(ontology, random, owlXmlAxioms) + "</Ontology>")
            .toUtf8();
    }
    if (format == "parent-table") {
        return ("Parent;Relation;ID;Label;Synonyms;Obsolete\r\n" +
                eachTerm(ontology, random, tableRows))
            .toUtf8();
    }
    if (format == "rdf-xml") {
        return (QString("<r:RDF xmlns:r='%1'>\n").arg(rdf) + eachTerm(ontology, random, triples) +
                "</r:RDF>")
            .toUtf8();
    }
    return eachTerm(ontology, random, triples).toUtf8();
}

QStringList factsOf(const PlainOntology& ontology)
{
    QStringList facts;
    for (int number = 0; number < std::ssize(ontology); ++number) {
        const PlainTerm& term = ontology[number];
        facts << idOf(number) + (term.obsolete ? " was " : " is ") + term.name;
        if (!term.synonym.isEmpty()) {
            facts << idOf(number) + " exact " + term.synonym;
        }
        for (const auto& [parent, isWhole] : term.parents) {
            facts << idOf(number) + (isWhole ? " part_of " : " is_a ") + idOf(parent);
        }
    }
    facts.removeDuplicates();
    facts.sort();
    return facts;
}

QStringList factsOf(const Ontology& ontology)
{
    constexpr std::array scopes{" exact ", " broad ", " narrow ", " related "};
    QStringList facts;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        const QString id = toQString(ontology[term].id);
        facts << (id + (ontology[term].obsolete ? " was " : " is ") +
                  toQString(ontology[term].name))
                     .trimmed();
        for (const Synonym& synonym : ontology.synonymsOf(term)) {
            facts << id + scopes[static_cast<std::size_t>(synonym.scope)] + toQString(synonym.text);
        }
        for (const Link& link : ontology.linksFrom(term)) {
            facts << id + ' ' + toQString(ontology.relations()[link.relation]) + ' ' +
                         toQString(ontology[link.parent].id);
        }
    }
    facts.sort();
    return facts;
}

} // namespace termfield::testing
