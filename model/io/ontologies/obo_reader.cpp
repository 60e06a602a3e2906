// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/obo_syntax.h"
#include "model/io/tables/cell_values.h"
#include "model/ontology/taxon_id.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <array>

namespace termfield {
namespace {

std::optional<SynonymScope> scopeNamed(std::string_view name)
{
    constexpr std::array scopes{
        std::pair("exact", SynonymScope::Exact), std::pair("broad", SynonymScope::Broad),
        std::pair("narrow", SynonymScope::Narrow), std::pair("related", SynonymScope::Related)};
    for (const auto& [word, scope] : scopes) {
        if (equalIgnoringCase(name, word)) {
            return scope;
        }
    }
    return std::nullopt;
}

/// Whether a relationship with these qualifiers says that each instance has such a link, as OBO
/// 1.4's translation to OWL has it. A cardinality of 0 denies that, and an upper bound or all_only
/// alone leaves it open.
bool assertsLink(std::string_view qualifiers)
{
    if (qualifiers.find("ardinality") == npos && qualifiers.find("all_only") == npos) {
        return true;
    }
    const auto valueOf = [text = toQString(qualifiers)](const char* key) {
        return QRegularExpression(uR"re([{,]\s*%1\s*=\s*"?(\w+))re"_s.arg(QLatin1String(key)))
            .match(text)
            .captured(1);
    };
    const QString least = valueOf("(?:cardinality|minCardinality)");
    const QString most = valueOf("maxCardinality");
    if (!least.isEmpty() || !most.isEmpty()) {
        return least.toInt() > 0 && most != u"0";
    }
    return valueOf("all_only") != u"true" || valueOf("all_some") == u"true";
}

class OboParser
{
    Q_DECLARE_TR_FUNCTIONS(OboParser)

public:
    OboParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_builder(draft.builder())
    {
    }

    void parse();

private:
    enum class Stanza { Header, Term, Typedef, Other };

    std::optional<std::string_view> nextLogicalLine();
    void beginStanza(std::string_view line);
    void endStanza();
    void readHeaderClause(const OboClause& clause);
    void readTypedefClause(const OboClause& clause);
    void readTermLine(std::string_view line, const OboClause& clause);
    void readTermClause(const OboClause& clause, std::size_t line);
    void readLink(std::string_view relation, std::string_view target, const OboClause& clause,
                  std::size_t line);
    void readPropertyValue(std::string_view value);
    void readSynonym(const OboClause& clause);

    std::string_view plain(std::string_view text) { return unescapeObo(text, m_unescaped); }
    std::string_view firstToken(std::string_view text) { return plain(takeOboToken(text)); }

    LineReader& m_file;
    OntologyDraft& m_draft;
    OntologyBuilder& m_builder;
    Stanza m_stanza = Stanza::Header;
    std::size_t m_stanzaLine = 0;
    std::optional<Symbol> m_term;
    std::vector<std::pair<std::string, std::size_t>> m_linesBeforeId;
    std::string m_relationId;
    std::string m_relationName;
    bool m_isPartOf = false;
    bool m_isAboutClasses = false;
    std::string m_joined;
    std::string m_unescaped;
};

std::optional<std::string_view> OboParser::nextLogicalLine()
{
    auto line = m_file.next();
    if (!line || !continuesOnNextLine(*line)) {
        return line;
    }
    m_joined.clear();
    for (; line && continuesOnNextLine(*line); line = m_file.next()) {
        m_joined += line->substr(0, line->size() - 1);
        if (m_joined.size() > LineReader::maxLineBytes) {
            m_file.fail(tr("a value is continued over too many lines."));
        }
    }
    m_joined += line.value_or("");
    return m_joined;
}

void OboParser::parse()
{
    while (const auto raw = nextLogicalLine()) {
        const std::string_view line = trimmed(*raw);
        if (line.empty() || line.front() == '!') {
            continue;
        }
        if (line.front() == '[') {
            beginStanza(line);
        } else if (const auto clause = splitOboClause(line); !clause) {
            m_file.note(tr("skipped, since it is not of the form “tag: value”."));
        } else if (m_stanza == Stanza::Term) {
            readTermLine(line, *clause);
        } else if (m_stanza == Stanza::Typedef) {
            readTypedefClause(*clause);
        } else if (m_stanza == Stanza::Header) {
            readHeaderClause(*clause);
        }
    }
    endStanza();

    // Releases end with a line end; text that was cut off hardly ever does.
    if (m_file.endedMidLine()) {
        m_file.note(tr("the last line has no line end, so the file may be cut off."));
    }
}

void OboParser::beginStanza(std::string_view line)
{
    endStanza();
    const std::size_t close = line.find(']');
    const std::string_view name = trimmed(line.substr(1, close - 1));
    m_stanzaLine = m_file.lineNumber();
    m_stanza = Stanza::Other;
    if (close == std::string_view::npos) {
        m_file.note(tr("the stanza is skipped, since its name has no closing bracket."));
    } else if (equalIgnoringCase(name, "Term")) {
        m_stanza = Stanza::Term;
    } else if (equalIgnoringCase(name, "Typedef")) {
        m_stanza = Stanza::Typedef;
    }
}

void OboParser::endStanza()
{
    if (m_stanza == Stanza::Term && !m_term) {
        m_file.notes().add(m_stanzaLine, tr("the term is skipped, since it has no id."));
    }
    if (std::exchange(m_isAboutClasses, false)) {
        m_builder.dropLinksOver(m_relationId);
    }
    if (std::exchange(m_isPartOf, false)) {
        m_builder.nameRelation(m_relationId, partOfRelation);
    }
    // Some files give relations ids like RO:0002211; users know them by name.
    if (m_relationId.find(':') != std::string::npos && !m_relationName.empty()) {
        std::ranges::replace(m_relationName, ' ', '_');
        m_builder.nameRelation(m_relationId, m_relationName);
    }
    m_term.reset();
    m_linesBeforeId.clear();
    m_relationId.clear();
    m_relationName.clear();
}

void OboParser::readHeaderClause(const OboClause& clause)
{
    if (clause.tag == "data-version") {
        m_builder.setVersion(plain(clause.value));
    } else if (clause.tag == "default-namespace") {
        m_builder.setDefaultNamespace(plain(clause.value));
    } else if (clause.tag == "import") {
        m_draft.addImport(plain(clause.value), m_file, m_file.lineNumber());
    } else if (clause.tag == "ontology") {
        m_draft.supply(plain(clause.value));
    } else if (clause.tag == "idspace") {
        std::string_view rest = clause.value;
        const std::string_view prefix = takeOboToken(rest);
        m_builder.addPrefix(prefix, firstToken(rest));
    } else if (clause.tag == "id") {
        m_file.note(tr("skipped, since no [Term] line comes before this id."));
    }
}

void OboParser::readTypedefClause(const OboClause& clause)
{
    if (clause.tag == "id") {
        m_relationId = firstToken(clause.value);
    } else if (clause.tag == "name") {
        m_relationName = plain(clause.value);
    } else if (clause.tag == "xref") {
        // The xref is the relation's identity, whatever the file calls it.
        m_isPartOf |= firstToken(clause.value) == "BFO:0000050";
    } else if (clause.tag == "is_metadata_tag" || clause.tag == "is_class_level") {
        m_isAboutClasses |= equalIgnoringCase(clause.value, "true");
    }
}

void OboParser::readTermLine(std::string_view line, const OboClause& clause)
{
    if (clause.tag == "id" && !clause.value.empty()) {
        if (m_term) {
            m_file.note(tr("read as a new term, though no [Term] line comes before this id."));
        }
        m_term = m_builder.declareTerm(firstToken(clause.value));
        for (const auto& [text, number] : std::exchange(m_linesBeforeId, {})) {
            readTermClause(*splitOboClause(text), number);
        }
    } else if (m_term) {
        readTermClause(clause, m_file.lineNumber());
    } else {
        m_linesBeforeId.emplace_back(line, m_file.lineNumber());
    }
}

void OboParser::readTermClause(const OboClause& clause, std::size_t line)
{
    const std::string_view tag = clause.tag;
    std::string_view value = clause.value;
    if (tag == "name") {
        m_builder.setName(*m_term, plain(value));
    } else if (tag == "namespace") {
        m_builder.setNamespace(*m_term, plain(value));
    } else if (tag == "def") {
        m_builder.setDefinition(*m_term, value.starts_with('"') ? firstToken(value) : plain(value));
    } else if (tag.ends_with("synonym")) {
        readSynonym(clause);
    } else if (tag == "is_a") {
        readLink(isARelation, value, clause, line);
    } else if (tag == "relationship") {
        const std::string_view relation = takeOboToken(value);
        readLink(relation, value, clause, line);
    } else if (tag == "property_value") {
        readPropertyValue(value);
    } else if (tag == "consider" && !value.empty()) {
        m_builder.addAlternative(*m_term, firstToken(value));
    } else if (tag == "union_of") {
        m_builder.addAxiomReference(*m_term, firstToken(value));
        m_builder.addUnionMember(m_builder.idOf(*m_term), firstToken(value));
    } else if (tag == "intersection_of" || tag == "equivalent_to" || tag == "disjoint_from") {
        // A relation may come first, but it is no term.
        m_builder.addAxiomReference(*m_term, plain(takeOboToken(value)));
        m_builder.addAxiomReference(*m_term, firstToken(value));
    } else if (tag == "creation_date") {
        m_builder.setCreated(*m_term, parseDate(firstToken(value)).value_or(0));
    } else if (tag == "subset") {
        m_builder.addToSubset(*m_term, firstToken(value));
    } else if (tag == "alt_id" && !value.empty()) {
        m_builder.addSecondaryId(*m_term, firstToken(value));
    } else if (tag == "replaced_by" && !value.empty()) {
        m_builder.addReplacement(*m_term, firstToken(value));
    } else if (tag == "is_obsolete") {
        if (equalIgnoringCase(value, "true")) {
            m_builder.markObsolete(*m_term);
        } else if (!equalIgnoringCase(value, "false")) {
            m_file.notes().add(line, tr("skipped, since is_obsolete must be true or false."));
        }
    }
}

void OboParser::readLink(std::string_view relation, std::string_view target,
                         const OboClause& clause, std::size_t line)
{
    // With these qualifiers the link holds only under a condition.
    if (clause.qualifiers.find("gci_relation") != std::string_view::npos ||
        clause.qualifiers.find("gci_filler") != std::string_view::npos) {
        static const QRegularExpression filler(QStringLiteral(R"(gci_filler\s*=\s*"?([^",\s]+))"));
        m_builder.addAxiomReference(*m_term, firstToken(target));
        m_builder.addAxiomReference(
            *m_term, filler.match(toQString(clause.qualifiers)).captured(1).toStdString());
        return;
    }
    if (!assertsLink(clause.qualifiers)) {
        m_builder.addAxiomReference(*m_term, firstToken(target));
        return;
    }
    if (target.empty()) {
        m_file.notes().add(line, tr("skipped, since it names no parent."));
        return;
    }
    std::string relationBuffer;
    m_builder.addLink(*m_term, unescapeObo(relation, relationBuffer), firstToken(target), line);
}

void OboParser::readPropertyValue(std::string_view value)
{
    const std::string_view property = takeOboToken(value);
    const std::string_view name = property.substr(property.find_last_of(":/#") + 1);
    if (const auto kind = constraintOfRelation(property)) {
        m_builder.addTaxonConstraint(*m_term, *kind, firstToken(value));
    } else if (name == "date" || name == "created" || name == "creation_date" ||
               name == "dc-date" || name == "dcterms-date" || name == "dcterms-created") {
        m_builder.setCreated(*m_term, parseDate(firstToken(value)).value_or(0));
    }
}

void OboParser::readSynonym(const OboClause& clause)
{
    std::string_view rest = clause.value;
    const std::string_view text =
        rest.starts_with('"') ? takeOboToken(rest) : std::exchange(rest, {});
    // OBO 1.2 also has exact_synonym and its kin.
    const std::string_view scope =
        clause.tag == "synonym" ? takeOboToken(rest) : clause.tag.substr(0, clause.tag.find('_'));
    m_builder.addSynonym(*m_term, plain(text), scopeNamed(scope).value_or(SynonymScope::Related));
}

} // namespace

void readObo(LineReader& file, OntologyDraft& draft)
{
    OboParser(file, draft).parse();
}

bool hasOboKeyword(const FileHead& head)
{
    return FileHead::matches(head.text,
                             R"(^[ \t]*(\[(Term|Typedef)\][ \t]*(!.*)?$|format-version:))");
}

} // namespace termfield
