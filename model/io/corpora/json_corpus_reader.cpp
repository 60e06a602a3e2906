// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/corpora/corpus_readers.h"
#include "model/io/splitting.h"
#include "model/support/ascii.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace termfield {
namespace {

struct JsonCorpus {
    Q_DECLARE_TR_FUNCTIONS(JsonCorpus)
};

using JsonValue = nlohmann::json;

/// Reports each string with the key that it stands under and the object that holds it. It is an
/// event parser, so memory does not grow with the file.
class StringFinder : public nlohmann::json_sax<JsonValue>
{
public:
    using Visit =
        std::function<void(const std::string& key, const std::string& text, std::size_t object)>;

    explicit StringFinder(Visit visit) : m_visit(std::move(visit)) {}

    bool string(string_t& text) override
    {
        // Each string of a bare list is a document of its own.
        if (m_open.empty()) {
            m_visit({}, text, ++m_objects);
        } else {
            m_visit(m_open.back().first, text, m_open.back().second);
        }
        return true;
    }
    bool key(string_t& name) override
    {
        m_open.back().first = name;
        return true;
    }
    bool start_object(std::size_t) override
    {
        constexpr std::size_t deepest = 1000;
        m_open.emplace_back(std::string(), ++m_objects);
        return m_open.size() <= deepest || giveUp();
    }
    bool end_object() override
    {
        m_open.pop_back();
        return true;
    }
    bool parse_error(std::size_t, const std::string&, const JsonValue::exception&) override
    {
        return giveUp();
    }
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_array(std::size_t) override { return true; }
    bool end_array() override { return true; }

private:
    /// The next line of JSON Lines must start with nothing open.
    bool giveUp()
    {
        m_open.clear();
        return false;
    }

    Visit m_visit;
    std::vector<std::pair<std::string, std::size_t>> m_open;
    std::size_t m_objects = 0;
};

/// A file's repaired text as a stream for the parser.
class PieceBuffer : public std::streambuf
{
public:
    explicit PieceBuffer(LineReader& file) : m_file(file) {}

protected:
    int_type underflow() override
    {
        m_piece = m_file.nextPiece().value_or("");
        setg(m_piece.data(), m_piece.data(), m_piece.data() + m_piece.size());
        return m_piece.empty() ? traits_type::eof() : traits_type::to_int_type(m_piece.front());
    }

private:
    LineReader& m_file;
    std::string m_piece;
};

/// From the start of the file: the keys whose strings have five words on average, or failing
/// that the key with the most words.
std::set<std::string> keysWithSentences(std::string_view head, bool isLines)
{
    struct Seen {
        std::size_t strings = 0;
        std::size_t words = 0;
    };
    std::map<std::string, Seen> seen;
    StringFinder finder([&](const std::string& key, const std::string& text, std::size_t) {
        seen[key].strings += text.empty() ? 0 : 1;
        seen[key].words += text.empty() ? 0 : std::ranges::count(text, ' ') + 1;
    });
    while (!head.empty()) {
        const std::string_view part = isLines ? takeUntil(head, '\n') : std::exchange(head, {});
        // The head may end inside a long text, which the quote completes.
        const std::string closed = asUtf8(part) + '"';
        JsonValue::sax_parse(closed, &finder);
    }
    std::set<std::string> keys;
    for (const auto& [key, counts] : seen) {
        if (counts.words > 0 && counts.words >= 5 * counts.strings) {
            keys.insert(key);
        }
    }
    if (keys.empty() && !seen.empty()) {
        keys.insert(std::ranges::max_element(seen, {}, [](auto& entry) {
                        return entry.second.words;
                    })->first);
    }
    return keys;
}

} // namespace

JsonFields readJson(LineReader& file, bool isLines, const QStringList& wanted,
                    CorpusBuilder& corpus)
{
    const std::vector<std::string> named = toStdStrings(wanted);
    const std::set<std::string> keys = wanted.isEmpty() ? keysWithSentences(file.head(), isLines)
                                                        : std::set(named.begin(), named.end());
    std::set<std::string> read;
    std::set<std::string> withText;
    std::size_t current = 0;
    std::size_t records = 0;
    StringFinder finder([&](const std::string& key, const std::string& text, std::size_t object) {
        constexpr std::size_t mostListed = 30;
        if (withText.size() < mostListed && text.find(' ') != std::string::npos) {
            withText.insert(key);
        }
        if (keys.contains(key)) {
            if (std::exchange(current, object) != object) {
                corpus.beginDocument(documentName(file, std::to_string(++records)));
            }
            read.insert(key);
            corpus.addParagraph(text);
        }
    });
    if (isLines) {
        while (auto line = file.next()) {
            line->remove_suffix(line->ends_with("},") ? 1 : 0);
            const bool isRead = JsonValue::accept(*line) && JsonValue::sax_parse(*line, &finder);
            if (!isRead && !trimmed(*line).empty()) {
                file.note(JsonCorpus::tr("not sound JSON, so skipped."));
            }
        }
    } else {
        PieceBuffer buffer(file);
        std::istream stream(&buffer);
        if (!JsonValue::sax_parse(stream, &finder)) {
            file.fail(JsonCorpus::tr("the JSON is damaged, cut off or nested too deeply here."));
        }
    }
    withText.insert(read.begin(), read.end());
    return {toQStringList(read), toQStringList(withText)};
}

} // namespace termfield
