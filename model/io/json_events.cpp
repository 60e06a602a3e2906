// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/json_events.h"

#include "model/io/ontologies/ontology_draft.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

namespace termfield {
namespace {

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
// RapidJSON prescribes these names, and finds them without virtual functions.

/// A JsonStream gives RapidJSON a text, and then the blocks of a file if there is one.
class JsonStream
{
public:
    using Ch = char;

    JsonStream(std::string_view text, LineReader* file)
        : m_next(text.data()), m_end(m_next + text.size()), m_file(file)
    {
    }

    char Peek() { return m_next != m_end || refill() ? *m_next : '\0'; }
    // Left to itself, GCC calls this for every byte of punctuation.
    Q_ALWAYS_INLINE char Take() { return m_next != m_end || refill() ? *m_next++ : '\0'; }
    // Offsets are not used, and the stream is never written to.
    static std::size_t Tell() { return 0; }
    static char* PutBegin() { return nullptr; }
    static void Put(char) {}
    static std::size_t PutEnd(char*) { return 0; }

    /// Takes the bytes that match, up to the end of the block.
    template <typename Predicate>
    std::string_view takeWhile(Predicate matches)
    {
        const char* start = std::exchange(m_next, std::find_if_not(m_next, m_end, matches));
        return {start, m_next};
    }
    /// RapidJSON prefers this to its own, which goes byte by byte.
    friend void SkipWhitespace(JsonStream& stream)
    {
        const auto isBlank = [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; };
        while (isBlank(stream.Peek())) {
            stream.takeWhile(isBlank);
        }
    }

    std::size_t line() const
    {
        return m_file ? m_file->lineNumber() + 1 - std::count(m_next, m_end, '\n') : 0;
    }

private:
    Q_NEVER_INLINE bool refill()
    {
        const std::string_view block = m_file ? m_file->nextBlock().value_or("") : "";
        m_next = block.data();
        m_end = m_next + block.size();
        return !block.empty();
    }

    const char* m_next;
    const char* m_end;
    LineReader* m_file;
};

/// Utf8InRuns is UTF-8 whose strings are copied from one escape to the next, not byte by byte.
struct Utf8InRuns : rapidjson::UTF8<> {
};

} // namespace
} // namespace termfield

namespace rapidjson {

template <>
struct Transcoder<termfield::Utf8InRuns, UTF8<>> {
    template <typename Output>
    static bool Transcode(termfield::JsonStream& input, Output& output)
    {
        const std::string_view run =
            input.takeWhile([](unsigned char c) { return c != '"' && c >= ' ' && c != '\\'; });
        run.copy(static_cast<char*>(output.Push(run.size())), run.size());
        return true;
    }
    template <typename Output>
    static bool Validate(termfield::JsonStream& input, Output& output)
    {
        return UTF8<>::Validate(input, output);
    }
};

} // namespace rapidjson

namespace termfield {
namespace {

/// A JsonHandler follows the path through RapidJSON's events, and tells the listener.
class JsonHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonHandler>
{
public:
    explicit JsonHandler(const JsonListener& listener) : m_listener(listener) {}

    bool isTooDeep() const { return m_open.size() > maxNesting + 1; }

    bool String(const char* text, rapidjson::SizeType size, bool)
    {
        const Level& level = m_open.back();
        const std::string_view path = m_path;
        if (m_listener.string) {
            m_listener.string(
                {path, path.substr(level.keyStart, level.keySize), {text, size}, level.object});
        }
        return true;
    }
    bool Bool(bool value)
    {
        if (value && m_listener.trueValue) {
            m_listener.trueValue(m_path);
        }
        return true;
    }
    bool Key(const char* text, rapidjson::SizeType size, bool)
    {
        m_path.resize(m_open.back().keyStart);
        m_path.append(text, size);
        m_open.back().keySize = size;
        return true;
    }
    bool StartObject()
    {
        m_open.push_back({m_path.size(), m_path.size() + 1, 0, ++m_objects});
        m_path += '.';
        return !isTooDeep();
    }
    bool StartArray()
    {
        m_open.push_back(m_open.back());
        m_open.back().pathSize = m_path.size();
        m_path += "[]";
        return !isTooDeep();
    }
    bool EndObject(rapidjson::SizeType)
    {
        m_path.resize(m_open.back().pathSize);
        m_open.pop_back();
        if (m_listener.end) {
            m_listener.end(m_path);
        }
        return true;
    }
    bool EndArray(rapidjson::SizeType count) { return EndObject(count); }

private:
    struct Level {
        std::size_t pathSize = 0; ///< Before it was opened.
        std::size_t keyStart = 0;
        std::size_t keySize = 0;
        std::size_t object = 0;
    };

    const JsonListener& m_listener;
    std::string m_path;
    std::vector<Level> m_open{1};
    std::size_t m_objects = 0;
};

// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

std::optional<JsonError> parseStream(JsonStream stream, const JsonListener& listener)
{
    using enum JsonError::Kind;
    JsonHandler handler(listener);
    const rapidjson::ParseResult result =
        rapidjson::GenericReader<Utf8InRuns, rapidjson::UTF8<>>().Parse(stream, handler);
    if (!result.IsError()) {
        return std::nullopt;
    }
    const JsonError::Kind kind = stream.Peek() == '\0' ? CutOff : Syntax;
    return JsonError{handler.isTooDeep() ? TooDeep : kind, stream.line(),
                     QString::fromLatin1(rapidjson::GetParseError_En(result.Code())).chopped(1)};
}

} // namespace

std::optional<JsonError> parseJson(LineReader& file, const JsonListener& listener)
{
    return parseStream({{}, &file}, listener);
}

std::optional<JsonError> parseJson(std::string_view text, const JsonListener& listener)
{
    return parseStream({text, nullptr}, listener);
}

} // namespace termfield
