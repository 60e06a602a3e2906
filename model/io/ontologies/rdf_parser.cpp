// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/rdf_parser.h"

#include "model/core/strings.h"
#include "model/io/ontologies/ontology_draft.h"
#include "model/io/ontologies/xml_text.h"
#include "model/support/ascii.h"

#include <libxml/parser.h>
#include <raptor2.h>

#include <mutex>

namespace termfield {
namespace {

/// The base IRI of a file that states none. It is cut off again, so that no id depends on the path.
constexpr std::string_view placeholderBase = "termfield:/";

std::string_view viewOf(const unsigned char* text, std::size_t size)
{
    return {reinterpret_cast<const char*>(text), size};
}

std::string_view iriOf(raptor_uri* uri)
{
    std::size_t size = 0;
    const unsigned char* data = raptor_uri_as_counted_string(uri, &size);
    std::string_view text = viewOf(data, size);
    if (text.starts_with(placeholderBase)) {
        text.remove_prefix(placeholderBase.size());
        text.remove_prefix(text.starts_with('#') ? 1 : 0);
    }
    return text;
}

RdfNode nodeOf(const raptor_term& term)
{
    const raptor_term_value& value = term.value;
    if (term.type == RAPTOR_TERM_TYPE_URI) {
        return {RdfNode::Kind::Iri, iriOf(value.uri), {}};
    }
    if (term.type == RAPTOR_TERM_TYPE_BLANK) {
        return {RdfNode::Kind::Blank, viewOf(value.blank.string, value.blank.string_len), {}};
    }
    return {
        RdfNode::Kind::Literal, viewOf(value.literal.string, value.literal.string_len),
        viewOf(value.literal.language, value.literal.language ? value.literal.language_len : 0)};
}

class RdfParser
{
    Q_DECLARE_TR_FUNCTIONS(RdfParser)

public:
    RdfParser(LineReader& file, RdfSyntax syntax, const RdfListener& listener);

    void parse();

private:
    struct Error {
        std::size_t line;
        QString message;
    };

    void start();
    /// False after a syntax error, which is then in m_error.
    bool feed(std::string_view text, bool isEnd);
    void feedOrFail(std::string_view text, bool isEnd);
    void parseNTriples();
    std::size_t line() const;

    /// Runs a callback. An exception must not pass through raptor, and so is kept for feed().
    template <typename Work>
    static void guarded(void* client, const Work& work)
    {
        auto& self = *static_cast<RdfParser*>(client);
        try {
            if (!self.m_failure) {
                work(self);
            }
        } catch (...) {
            self.m_failure = std::current_exception();
        }
    }
    static void onTriple(void* client, raptor_statement* statement);
    static void onPrefix(void* client, raptor_namespace* declared);
    static void onMessage(void* client, raptor_log_message* message);
    static unsigned char* nameBlankNode(void* client, unsigned char* stated);

    LineReader& m_file;
    RdfSyntax m_syntax;
    const RdfListener& m_listener;
    std::exception_ptr m_failure;
    std::optional<Error> m_error;
    std::size_t m_blankNodes = 0;
    std::unique_ptr<raptor_world, decltype(&raptor_free_world)> m_world{raptor_new_world(),
                                                                        &raptor_free_world};
    std::unique_ptr<raptor_uri, decltype(&raptor_free_uri)> m_base{nullptr, &raptor_free_uri};
    std::unique_ptr<raptor_parser, decltype(&raptor_free_parser)> m_parser{nullptr,
                                                                           &raptor_free_parser};
};

RdfParser::RdfParser(LineReader& file, RdfSyntax syntax, const RdfListener& listener)
    : m_file(file), m_syntax(syntax), m_listener(listener)
{
    if (!m_world) {
        throw std::bad_alloc();
    }
    raptor_world_set_flag(m_world.get(), RAPTOR_WORLD_FLAG_WWW_SKIP_INIT_FINISH, 1);
    raptor_world_set_flag(m_world.get(), RAPTOR_WORLD_FLAG_URI_INTERNING, 0);
    raptor_world_set_log_handler(m_world.get(), this, &onMessage);
    raptor_world_set_generate_bnodeid_handler(m_world.get(), this, &nameBlankNode);
    raptor_world_open(m_world.get());
    // raptor's own options do not keep libxml2 from reading local files.
    xmlSetExternalEntityLoader(
        [](const char*, const char*, xmlParserCtxtPtr) -> xmlParserInputPtr { return nullptr; });
    m_base.reset(raptor_new_uri_from_counted_string(
        m_world.get(), reinterpret_cast<const unsigned char*>(placeholderBase.data()),
        placeholderBase.size()));
    start();
}

void RdfParser::start()
{
    // N-Quads only adds an optional graph to N-Triples, and the first may come late in a file.
    constexpr std::array names{"rdfxml", "turtle", "nquads"};
    m_error.reset();
    m_parser.reset(raptor_new_parser(m_world.get(), names[static_cast<std::size_t>(m_syntax)]));
    if (!m_parser || !m_base) {
        throw std::bad_alloc();
    }
    for (const auto& [option, value] :
         {std::pair(RAPTOR_OPTION_NO_NET, 1), std::pair(RAPTOR_OPTION_NO_FILE, 1),
          std::pair(RAPTOR_OPTION_LOAD_EXTERNAL_ENTITIES, 0),
          std::pair(RAPTOR_OPTION_CHECK_RDF_ID, 0)}) {
        raptor_parser_set_option(m_parser.get(), option, nullptr, value);
    }
    raptor_parser_set_statement_handler(m_parser.get(), this, &onTriple);
    raptor_parser_set_namespace_handler(m_parser.get(), this, &onPrefix);
    raptor_parser_parse_start(m_parser.get(), m_base.get());
}

/// Names a blank node. raptor's own names, such as genid1, could clash with those in the file.
unsigned char* RdfParser::nameBlankNode(void* client, unsigned char* stated)
{
    if (stated) {
        return stated;
    }
    constexpr std::size_t size = 24;
    auto* name = static_cast<char*>(raptor_alloc_memory(size));
    if (name) {
        std::snprintf(name, size, " %zu", ++static_cast<RdfParser*>(client)->m_blankNodes);
    }
    return reinterpret_cast<unsigned char*>(name);
}

std::size_t RdfParser::line() const
{
    if (m_syntax == RdfSyntax::NTriples) {
        return m_file.lineNumber();
    }
    return m_parser ? std::max(raptor_parser_get_locator(m_parser.get())->line, 0) : 0;
}

void RdfParser::onTriple(void* client, raptor_statement* statement)
{
    guarded(client, [statement](RdfParser& self) {
        if (statement->subject && statement->predicate && statement->object) {
            self.m_listener.triple({nodeOf(*statement->subject), nodeOf(*statement->predicate).text,
                                    nodeOf(*statement->object),
                                    self.m_syntax == RdfSyntax::Turtle ? 0 : self.line()});
        }
    });
}

void RdfParser::onPrefix(void* client, raptor_namespace* declared)
{
    guarded(client, [declared](RdfParser& self) {
        const unsigned char* prefix = raptor_namespace_get_prefix(declared);
        if (raptor_uri* uri = raptor_namespace_get_uri(declared); prefix && uri) {
            self.m_listener.prefix(reinterpret_cast<const char*>(prefix), iriOf(uri));
        }
    });
}

void RdfParser::onMessage(void* client, raptor_log_message* message)
{
    guarded(client, [message](RdfParser& self) {
        const QString text = withoutControls(QString::fromUtf8(message->text).left(200)).trimmed();
        const bool isLocated =
            self.m_syntax != RdfSyntax::NTriples && message->locator && message->locator->line > 0;
        const std::size_t line = isLocated ? message->locator->line : self.line();
        if (message->level < RAPTOR_LOG_LEVEL_ERROR) {
            self.m_file.note(line, text);
        } else if (!self.m_error) {
            self.m_error = {line, text};
        }
    });
}

bool RdfParser::feed(std::string_view text, bool isEnd)
{
    const int status = raptor_parser_parse_chunk(
        m_parser.get(), reinterpret_cast<const unsigned char*>(text.data()), text.size(),
        isEnd ? 1 : 0);
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    // It can also log an error and yet report success.
    if (status != 0 && !m_error) {
        m_error = {line(), tr("syntax error")};
    }
    return !m_error;
}

void RdfParser::feedOrFail(std::string_view text, bool isEnd)
{
    if (feed(text, isEnd)) {
        return;
    }
    if (m_error->message.contains(u"memory exhausted")) {
        failTooDeep(m_file, m_error->line);
    }
    if (m_error->message.contains(u"unexpected end of file") ||
        m_error->message.contains(u"unexpected $end") ||
        m_error->message.contains(u"End of file")) {
        failCutOff(m_file, m_error->line);
    }
    m_file.fail(
        m_error->line,
        tr("this is not valid %1: %2. Mend it there; if it is the last line, the file is cut off.")
            .arg(m_syntax == RdfSyntax::Xml ? u"RDF/XML"_s : u"Turtle"_s, m_error->message));
}

void RdfParser::parseNTriples()
{
    std::string text;
    while (const auto next = m_file.next()) {
        // When it gets whole lines, raptor keeps them all, and copies them again for each new one.
        if (m_file.lineNumber() % 64 == 0) {
            start();
        }
        text.assign(*next).push_back('\n');
        // Each line ends the input, so that an open quote cannot swallow the next.
        const bool isValid = feed(text, true);
        // raptor does not miss the final full stop.
        const std::string_view statement = trimmed(*next);
        const bool lacksStop = !statement.empty() && !statement.starts_with('#') &&
                               !statement.ends_with('.') && statement.find(". #") == npos;
        if (m_file.endedMidLine() && (!isValid || lacksStop)) {
            failCutOff(m_file, m_file.lineNumber());
        }
        if (!isValid) {
            m_file.note(tr("skipped, since it is not a valid triple."));
            start();
        }
    }
}

void RdfParser::parse()
{
    if (m_syntax == RdfSyntax::Turtle) {
        // In one piece, since raptor can misread a token that is split between two.
        feedOrFail(m_file.rest() + '\n', true);
    } else if (m_syntax == RdfSyntax::NTriples) {
        parseNTriples();
    } else {
        XmlText text(m_file);
        while (const auto piece = text.next()) {
            feedOrFail(*piece, false);
        }
        feedOrFail("", true);
    }
}

} // namespace

void parseRdf(LineReader& file, RdfSyntax syntax, const RdfListener& listener)
{
    // Freeing a raptor world also frees libxml2's global state.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    RdfParser(file, syntax, listener).parse();
}

} // namespace termfield
