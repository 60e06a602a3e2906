// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/owl_axioms.h"
#include "model/io/ontologies/xml_text.h"

#include <QUrl>
#include <QXmlStreamReader>

namespace termfield {
namespace {

class OwlXmlParser
{
    Q_DECLARE_TR_FUNCTIONS(OwlXmlParser)

public:
    OwlXmlParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_axioms(file, draft)
    {
    }

    void parse();

private:
    void startElement();
    void endElement();
    std::string attribute(const char* name) const;
    std::string absolute(const std::string& iri) const;
    std::size_t line() const { return m_xml.lineNumber(); }

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlAxioms m_axioms;
    QXmlStreamReader m_xml;
    QString m_text;
    std::string m_language;
    std::string m_base;
    bool m_isInOntology = false;
};

std::string OwlXmlParser::attribute(const char* name) const
{
    return m_xml.attributes().value(QLatin1String(name)).toString().toStdString();
}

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

void OwlXmlParser::startElement()
{
    m_text.clear();
    if (!std::exchange(m_isInOntology, true)) {
        m_base = attribute("xml:base");
        m_draft.supply(attribute("ontologyIRI"));
        m_axioms.statements().describeOntology("versionIRI", attribute("versionIRI"));
        return;
    }
    const std::string kind = m_xml.name().toString().toStdString();
    m_axioms.open(kind, line());
    m_language = attribute("xml:lang");
    if (kind == "Prefix") {
        m_axioms.addPrefix(attribute("name"), attribute("IRI"));
    } else if (const std::string iri = attribute("IRI"); !iri.empty()) {
        m_axioms.addValue(absolute(iri));
    } else if (const std::string abbreviated = attribute("abbreviatedIRI"); !abbreviated.empty()) {
        m_axioms.addValue(m_axioms.expand(abbreviated, line()));
    }
}

void OwlXmlParser::endElement()
{
    if (m_axioms.depth() == 0) {
        return;
    }
    const QStringView kind = m_xml.name();
    if (kind == u"Literal") {
        m_axioms.addValue(m_text.toStdString(), m_language);
    } else if (kind == u"IRI" || kind == u"Import") {
        m_axioms.addValue(absolute(m_text.trimmed().toStdString()));
    } else if (kind == u"AbbreviatedIRI") {
        m_axioms.addValue(m_axioms.expand(m_text.trimmed().toStdString(), line()));
    }
    m_axioms.close();
}

void OwlXmlParser::parse()
{
    // Qt's reader can lose its place in markup that arrives in two parts, so it gets a device that
    // never keeps it waiting.
    class Device : public QIODevice
    {
    public:
        explicit Device(LineReader& file) : m_text(file) { QIODevice::open(ReadOnly | Unbuffered); }
        bool isSequential() const override { return true; }

    protected:
        qint64 writeData(const char*, qint64) override { return -1; }
        qint64 readData(char* data, qint64 most) override
        {
            if (m_piece.empty()) {
                m_piece = m_text.next().value_or("");
            }
            const std::size_t count = m_piece.copy(data, most);
            m_piece.remove_prefix(count);
            return static_cast<qint64>(count);
        }

    private:
        XmlText m_text;
        std::string_view m_piece;
    } device(m_file);

    m_xml.setDevice(&device);
    while (!m_xml.atEnd()) {
        if (m_xml.readNext() == QXmlStreamReader::StartElement) {
            startElement();
        } else if (m_xml.isEndElement()) {
            endElement();
        } else if (m_xml.isCharacters()) {
            m_text += m_xml.text();
        }
    }
    if (m_xml.hasError()) {
        m_file.fail(
            line(),
            tr("this is not valid XML: %1").arg(withoutControls(m_xml.errorString().left(200))));
    }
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
