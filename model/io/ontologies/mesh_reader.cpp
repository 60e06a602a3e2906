// SPDX-License-Identifier: GPL-3.0-only
// Medical Subject Headings, whose hierarchy is spelt by tree numbers such as A01.236.500.
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/tables/cell_values.h"
#include "model/io/xml_events.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace termfield {
namespace {

/// MeshTree links headings by their tree numbers, of which each may have several.
class MeshTree
{
public:
    MeshTree(LineReader& file, OntologyBuilder& builder) : m_file(file), m_builder(builder)
    {
        builder.setKind(Ontology::Kind::Table);
    }

    void add(Symbol term, const std::string& number, std::size_t line)
    {
        if (m_places.try_emplace(number, term, line).first->second.first == term) {
            m_builder.addSecondaryId(term, number);
        } else {
            m_file.note(line,
                        Io::tr("its tree number is another heading's already, and is skipped."));
        }
    }

    void link() const
    {
        for (const auto& [number, place] : m_places) {
            // The parent's number is a secondary id, and one that nothing has is reported.
            if (const std::size_t dot = number.rfind('.'); dot != npos) {
                m_builder.addLink(place.first, isARelation, number.substr(0, dot), place.second);
            }
        }
    }

private:
    LineReader& m_file;
    OntologyBuilder& m_builder;
    std::map<std::string, std::pair<Symbol, std::size_t>> m_places; ///< The term, and its line.
};

/// The heading and the tree number of a line. Empty if it has not both.
std::pair<std::string, std::string> splitTreeLine(std::string_view line)
{
    static const QRegularExpression form(
        uR"re(\A"?([^;\t]+?)"?\s*[;|\t]\s*"?([A-Z]\d\d(?:\.\d+)*)"?[;\t]*\z)re"_s);
    const auto match = form.match(toQString(trimmed(line)));
    return {match.captured(1).toStdString(), match.captured(2).toStdString()};
}

class DescriptorParser
{
public:
    DescriptorParser(LineReader& file, OntologyBuilder& builder)
        : m_file(file), m_builder(builder), m_tree(file, builder)
    {
    }

    void parse()
    {
        parseXml(m_file, {std::bind_front(&DescriptorParser::startElement, this),
                          std::bind_front(&DescriptorParser::endElement, this)});
        m_tree.link();
    }

private:
    void startElement(const QXmlStreamReader& xml);
    void endElement(const QXmlStreamReader& xml, const QString& text);
    void describe(const QString& path, const std::string& value, std::size_t line);

    LineReader& m_file;
    OntologyBuilder& m_builder;
    MeshTree m_tree;
    QStringList m_path;
    std::optional<Symbol> m_term;
    bool m_isPreferredConcept = false;
    bool m_isSynonym = false;
};

void DescriptorParser::startElement(const QXmlStreamReader& xml)
{
    m_path << xml.name().toString();
    if (m_path.size() == 2) {
        m_term.reset();
    } else if (xml.name() == u"Concept") {
        m_isPreferredConcept = attributeOf(xml, "PreferredConceptYN") == "Y";
    } else if (xml.name() == u"Term") {
        m_isSynonym = attributeOf(xml, "RecordPreferredTermYN") != "Y" &&
                      attributeOf(xml, "IsPermutedTermYN") != "Y";
    }
}

void DescriptorParser::describe(const QString& path, const std::string& value, std::size_t line)
{
    if (path == u"DescriptorName/String") {
        m_builder.setName(*m_term, value);
    } else if (path == u"TreeNumberList/TreeNumber") {
        m_tree.add(*m_term, value, line);
    } else if (path == u"DateCreated/Year" || path == u"DateIntroduced/Year") {
        m_builder.setCreated(*m_term, parseDate(value).value_or(0));
    } else if (path == u"ConceptList/Concept/ScopeNote" && m_isPreferredConcept) {
        m_builder.setDefinition(*m_term, value);
    } else if (path == u"ConceptList/Concept/TermList/Term/String" && m_isSynonym) {
        m_builder.addSynonym(*m_term, value,
                             m_isPreferredConcept ? SynonymScope::Exact : SynonymScope::Related);
    }
}

void DescriptorParser::endElement(const QXmlStreamReader& xml, const QString& text)
{
    // A record also holds the ids and names of the descriptors that it refers to, deeper down.
    constexpr qsizetype deepest = 7;
    const QString path = m_path.size() <= deepest ? m_path.mid(2).join(u'/') : QString();
    const std::string value = text.trimmed().toStdString();
    if (path == u"DescriptorUI" && !value.empty()) {
        m_term = m_builder.declareTerm(value);
    } else if (m_term && !value.empty()) {
        describe(path, value, xml.lineNumber());
    } else if (!m_term && m_path.size() == 2) {
        m_file.note(xml.lineNumber(), Io::tr("the term is skipped, since it has no id."));
    }
    m_path.removeLast();
}

} // namespace

bool holdsTreeNumbers(std::string_view head)
{
    // Commas and further cells pass, so that the reader can say what is wrong. But a second tree
    // number in front makes an edge, and a number behind is a count.
    static const QRegularExpression form(
        uR"re(\A(?!"?(?1)"?\s*[,;|\t]).+?[,;|\t]\s*"?([A-Z]\d\d(?:\.\d+)*)"?\s*(\z|[,;|\t](?!\s*"?\d)))re"_s);
    std::set<std::string_view> lines;
    std::set<QString> numbers;
    std::size_t children = 0;
    for (const std::string_view line : firstLines(head)) {
        if (!trimmed(line).empty() && !line.starts_with('#') && lines.insert(line).second) {
            const QString number = form.match(toQString(line)).captured(1);
            const bool isNewChild = numbers.insert(number).second && number.contains(u'.');
            children += isNewChild && numbers.contains(number.section(u'.', 0, -2)) ? 1 : 0;
        }
    }
    // Diagnoses have such codes too, but patients repeat them and do not come in their order.
    return 2 * children > lines.size();
}

void readTreeNumbers(LineReader& file, OntologyDraft& draft)
{
    OntologyBuilder& builder = draft.builder();
    MeshTree tree(file, builder);
    while (const auto line = file.next()) {
        if (const auto [name, number] = splitTreeLine(*line); !name.empty()) {
            const Symbol term = builder.declareTerm(name);
            builder.setName(term, name);
            tree.add(term, number, file.lineNumber());
        } else if (!trimmed(*line).empty() && !line->starts_with('#')) {
            file.note(Io::tr("skipped, since it is not a heading, a semicolon and a tree number."));
        }
    }
    tree.link();
}

bool startsAsMeshXml(const FileHead& head)
{
    return head.xmlRoot == u"DescriptorRecordSet";
}

void readMeshXml(LineReader& file, OntologyDraft& draft)
{
    DescriptorParser(file, draft.builder()).parse();
}

} // namespace termfield
