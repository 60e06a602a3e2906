// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/owl_axioms.h"
#include "model/io/xml_events.h"

#include <QUrl>

namespace termfield {
namespace {

class OwlXmlParser
{
public:
    OwlXmlParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_axioms(file, draft)
    {
    }

    void parse();

private:
    void startElement(const QXmlStreamReader& xml);
    void endElement(const QXmlStreamReader& xml, const QString& text);
    std::string absolute(const std::string& iri) const;

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlAxioms m_axioms;
    std::string m_language;
    std::string m_base;
    bool m_isInOntology = false;
};

std::string OwlXmlParser::absolute(const std::string& iri) const
{
    if (iri.find(':') < iri.find_first_of("/#")) {
        return iri;
    }
    // Protégé cuts the base off as text, so it is put back as text.
    if (m_base.empty() || iri.starts_with('#') || m_base.ends_with('/') || m_base.ends_with('#')) {
        return m_base.empty() && iri.starts_with('#') ? iri.substr(1) : m_base + iri;
    }
    return iri.starts_with('/')
               ? m_base + iri
               : QUrl(toQString(m_base)).resolved(QUrl(toQString(iri))).toString().toStdString();
}

void OwlXmlParser::startElement(const QXmlStreamReader& xml)
{
    if (!std::exchange(m_isInOntology, true)) {
        m_base = attributeOf(xml, "xml:base");
        m_draft.supply(attributeOf(xml, "ontologyIRI"));
        m_axioms.statements().describeOntology("versionIRI", attributeOf(xml, "versionIRI"));
        return;
    }
    const std::string kind = xml.name().toString().toStdString();
    m_axioms.open(kind, xml.lineNumber());
    m_language = attributeOf(xml, "xml:lang");
    if (kind == "Prefix") {
        m_axioms.addPrefix(attributeOf(xml, "name"), attributeOf(xml, "IRI"));
    } else if (const std::string iri = attributeOf(xml, "IRI"); !iri.empty()) {
        m_axioms.addValue(absolute(iri));
    } else if (const std::string abbreviated = attributeOf(xml, "abbreviatedIRI");
               !abbreviated.empty()) {
        m_axioms.addValue(m_axioms.expand(abbreviated, xml.lineNumber()));
    }
}

void OwlXmlParser::endElement(const QXmlStreamReader& xml, const QString& text)
{
    if (m_axioms.depth() == 0) {
        return;
    }
    const QStringView kind = xml.name();
    if (kind == u"Literal") {
        m_axioms.addValue(text.toStdString(), m_language);
    } else if (kind == u"IRI" || kind == u"Import") {
        m_axioms.addValue(absolute(text.trimmed().toStdString()));
    } else if (kind == u"AbbreviatedIRI") {
        m_axioms.addValue(m_axioms.expand(text.trimmed().toStdString(), xml.lineNumber()));
    }
    m_axioms.close();
}

void OwlXmlParser::parse()
{
    parseXml(m_file, {std::bind_front(&OwlXmlParser::startElement, this),
                      std::bind_front(&OwlXmlParser::endElement, this)});
    m_axioms.statements().finish();
}

} // namespace

void readOwlXml(LineReader& file, OntologyDraft& draft)
{
    OwlXmlParser(file, draft).parse();
}

bool startsAsOwlXml(const FileHead& head)
{
    return head.xmlRoot == u"Ontology" &&
           !FileHead::matches(head.text, R"(<[\w:]*Ontology[^>]*\srdf:about)");
}

} // namespace termfield
