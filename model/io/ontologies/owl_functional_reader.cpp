// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/format_registry.h"
#include "model/io/ontologies/owl_axioms.h"
#include "model/support/ascii.h"

namespace termfield {
namespace {

class FunctionalParser
{
    Q_DECLARE_TR_FUNCTIONS(FunctionalParser)

public:
    FunctionalParser(LineReader& file, OntologyDraft& draft)
        : m_file(file), m_draft(draft), m_axioms(file, draft), m_text(file.rest()), m_rest(m_text)
    {
    }

    void parse();

private:
    std::string_view take(std::size_t count);
    /// The next character that is not blank or in a comment. The file must not end before it.
    char peek();
    void skipBlanks();
    void expect(char wanted);
    std::string_view takeWord();
    std::string takeFullIri();
    void readLiteral();
    void readPrefix();
    void readOntology();
    void readPartOfAxiom();
    [[noreturn]] void failUnexpected() const;

    LineReader& m_file;
    OntologyDraft& m_draft;
    OwlAxioms m_axioms;
    std::string m_text;
    std::string_view m_rest;
    std::size_t m_line = 1;
};

std::string_view FunctionalParser::take(std::size_t count)
{
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(taken.size());
    m_line += std::ranges::count(taken, '\n');
    return taken;
}

void FunctionalParser::skipBlanks()
{
    for (take(m_rest.find_first_not_of(" \t\n")); m_rest.starts_with('#');
         take(m_rest.find_first_not_of(" \t\n"))) {
        take(m_rest.find('\n'));
    }
}

char FunctionalParser::peek()
{
    skipBlanks();
    if (m_rest.empty()) {
        failCutOff(m_file, m_line);
    }
    return m_rest.front();
}

void FunctionalParser::failUnexpected() const
{
    m_file.fail(m_line, tr("this is not valid in OWL's functional syntax: “%1”.")
                            .arg(excerpt(m_rest.substr(0, m_rest.find('\n')))));
}

void FunctionalParser::expect(char wanted)
{
    if (peek() != wanted) {
        failUnexpected();
    }
    take(1);
}

std::string_view FunctionalParser::takeWord()
{
    peek();
    const std::string_view word = take(m_rest.find_first_of(" \t\n()<>\"=^"));
    if (word.empty()) {
        failUnexpected();
    }
    return word;
}

std::string FunctionalParser::takeFullIri()
{
    expect('<');
    std::string iri(take(m_rest.find_first_of(">\n")));
    expect('>');
    return iri;
}

void FunctionalParser::readLiteral()
{
    const std::size_t firstLine = m_line;
    take(1);
    std::string text;
    for (;;) {
        text += take(m_rest.find_first_of("\"\\"));
        if (m_rest.empty()) {
            failCutOff(m_file, firstLine);
        }
        if (take(1) == "\"") {
            break;
        }
        text += take(1);
    }
    std::string language;
    if (peek() == '@') {
        language = takeWord().substr(1);
    } else if (m_rest.starts_with("^^")) {
        take(2);
        if (peek() == '<') {
            takeFullIri();
        } else {
            takeWord();
        }
    }
    m_axioms.addValue(std::move(text), std::move(language));
}

void FunctionalParser::readPrefix()
{
    const std::string_view name = takeWord();
    expect('=');
    m_axioms.addPrefix(name.substr(0, name.find(':')), takeFullIri());
    expect(')');
}

void FunctionalParser::readPartOfAxiom()
{
    const char next = peek();
    const bool isInAxiom = m_axioms.depth() > 0;
    if (next == ')') {
        take(1);
        m_axioms.close();
    } else if (next == '"' && isInAxiom) {
        readLiteral();
    } else if (next == '<' && isInAxiom) {
        m_axioms.addValue(takeFullIri());
    } else if (next == '(' && isInAxiom) {
        // HasKey groups its properties in bare brackets.
        take(1);
        m_axioms.open("List", m_line);
    } else {
        const std::size_t line = m_line;
        const std::string_view word = takeWord();
        const bool isName = word.find(':') != npos;
        if (!isName && peek() == '(') {
            take(1);
            m_axioms.open(word, line);
        } else if (isInAxiom) {
            // Numbers and anonymous individuals name nothing.
            m_axioms.addValue(isName && !word.starts_with("_:") ? m_axioms.expand(word, line) : "");
        } else if (!isName) {
            failUnexpected();
        }
    }
}

void FunctionalParser::readOntology()
{
    if (peek() == '<') {
        m_draft.supply(takeFullIri());
    }
    if (peek() == '<') {
        m_axioms.statements().describeOntology("versionIRI", takeFullIri());
    }
    while (m_axioms.depth() > 0 || peek() != ')') {
        readPartOfAxiom();
    }
    take(1);
}

void FunctionalParser::parse()
{
    for (bool isRead = false; !isRead;) {
        peek();
        if (!m_rest.starts_with("Prefix") && !m_rest.starts_with("Ontology")) {
            failUnexpected();
        }
        isRead = takeWord() == "Ontology";
        expect('(');
        isRead ? readOntology() : readPrefix();
    }
    // A bracket too many would otherwise lose all that follows it.
    skipBlanks();
    if (!m_rest.empty()) {
        failUnexpected();
    }
    m_axioms.statements().finish();
}

} // namespace

void readOwlFunctional(LineReader& file, OntologyDraft& draft)
{
    FunctionalParser(file, draft).parse();
}

bool startsAsOwlFunctional(const FileHead& head)
{
    return FileHead::matches(head.start,
                             R"(\A(Prefix|Ontology)\s*\(\s*([\w.-]*:\s*=|<|\w+\s*\(|\)|\z))");
}

} // namespace termfield
