// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/words.h"

#include "model/support/ascii.h"

#include <utf8proc.h>

#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

namespace termfield {
namespace {

enum class Kind : std::uint8_t { Other, Space, Letter, Joiner, Stop, Bracket };

struct Character {
    Kind kind = Kind::Other;
    char32_t code = 0;
    std::size_t bytes = 1;
};

constexpr char32_t softHyphen = 0xAD;

constexpr std::array<Kind, 128> asciiKinds = [] {
    std::array<Kind, 128> kinds{};
    const auto mark = [&](std::string_view characters, Kind kind) {
        for (const char c : characters) {
            kinds[static_cast<unsigned char>(c)] = kind;
        }
    };
    mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", Kind::Letter);
    mark(" \t\n\r\f\v", Kind::Space);
    mark("'-", Kind::Joiner);
    mark(".!?", Kind::Stop);
    mark("\")]", Kind::Bracket);
    return kinds;
}();

/// The bytes of a word that folding leaves as it is.
constexpr std::array<bool, 256> plainLetters = [] {
    std::array<bool, 256> isPlain{};
    for (const char c : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
        isPlain[static_cast<unsigned char>(c)] = true;
    }
    return isPlain;
}();

/// The bytes that end a word whatever follows them.
constexpr std::array<bool, 256> endsWord = [] {
    std::array<bool, 256> ends{};
    for (std::size_t byte = 0; byte < asciiKinds.size(); ++byte) {
        ends[byte] = asciiKinds[byte] != Kind::Letter && asciiKinds[byte] != Kind::Joiner;
    }
    return ends;
}();

/// How many of the next eight bytes are a to z before any other; 0 if there are not eight. This
/// ends most words without a loop, whose end the processor could not foresee.
std::size_t leadingLowerCase(std::string_view text)
{
    std::uint64_t bytes = 0;
    if (text.size() < sizeof bytes || std::endian::native != std::endian::little) {
        return 0;
    }
    std::memcpy(&bytes, text.data(), sizeof bytes);
    // The top bit of a byte is set if it is below a, above z or not ASCII. A carry spoils only
    // later bytes.
    constexpr std::uint64_t each = 0x0101010101010101;
    const std::uint64_t others =
        (~(bytes + each * (0x80 - 'a')) | (bytes + each * (0x7F - 'z')) | bytes) & (each * 0x80);
    return static_cast<std::size_t>(std::countr_zero(others)) / 8;
}

Kind kindOf(char32_t code)
{
    using namespace std::string_view_literals;
    if (U"’ʼ‐‑"sv.find(code) != std::u32string_view::npos || code == softHyphen) {
        return Kind::Joiner;
    }
    if (U"…。！？؟।"sv.find(code) != std::u32string_view::npos) {
        return Kind::Stop;
    }
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    // Letters, the marks that combine with them, and decimal digits.
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND) {
        return Kind::Letter;
    }
    if (category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF) {
        return Kind::Bracket;
    }
    return category == UTF8PROC_CATEGORY_ZS ? Kind::Space : Kind::Other;
}

Character decode(std::string_view rest)
{
    utf8proc_int32_t code = 0;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                        static_cast<utf8proc_ssize_t>(rest.size()), &code);
    if (bytes <= 0) {
        return {Kind::Other, U'\uFFFD', 1};
    }
    return {kindOf(code), static_cast<char32_t>(code), static_cast<std::size_t>(bytes)};
}

inline Character characterAt(std::string_view text, std::size_t position)
{
    if (position >= text.size()) {
        return {};
    }
    const auto byte = static_cast<unsigned char>(text[position]);
    return byte < asciiKinds.size() ? Character{asciiKinds[byte], byte, 1}
                                    : decode(text.substr(position));
}

void compose(std::string& word, bool foldsCase)
{
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(word.data()),
        static_cast<utf8proc_ssize_t>(word.size()), &mapped,
        // NOLINTNEXTLINE(bugprone-*): the library's options are flags
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | (foldsCase ? UTF8PROC_CASEFOLD : 0)));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (size > 0) {
        word.assign(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size));
    }
}

} // namespace

/// Most words are in lower-case ASCII, and so need no copy.
bool WordScanner::takePlainWord()
{
    const std::string_view text = m_text;
    const std::size_t begin =
        m_position + (m_position < text.size() && text[m_position] == ' ' ? 1 : 0);
    std::size_t end = begin + leadingLowerCase(text.substr(begin));
    while (end < text.size() && plainLetters[static_cast<unsigned char>(text[end])]) {
        ++end;
    }
    if (end == begin || end == text.size() || !endsWord[static_cast<unsigned char>(text[end])]) {
        return false;
    }
    m_begin = begin;
    m_position = end;
    m_word = text.substr(begin, end - begin);
    return true;
}

WordScanner::Found WordScanner::next()
{
    if (takePlainWord()) {
        return Found::Word;
    }
    while (m_position < m_text.size()) {
        m_begin = m_position;
        const Character first = characterAt(m_text, m_position);
        if (first.kind == Kind::Letter) {
            if (!takePlainWord()) {
                takeWord();
            }
            return Found::Word;
        }
        m_position += first.bytes;
        Character after = characterAt(m_text, m_position);
        // The point in "3.5" closes nothing.
        if (first.kind != Kind::Stop || (first.code == U'.' && after.kind == Kind::Letter)) {
            continue;
        }
        while (after.kind == Kind::Stop || after.kind == Kind::Bracket || after.code == U'\'' ||
               after.code == U'’') {
            m_position += after.bytes;
            after = characterAt(m_text, m_position);
        }
        return Found::SentenceEnd;
    }
    return Found::Nothing;
}

bool WordScanner::nextWord()
{
    Found found = next();
    while (found == Found::SentenceEnd) {
        found = next();
    }
    return found == Found::Word;
}

void WordScanner::takeWord()
{
    m_folded.clear();
    bool isAscii = true;
    for (;;) {
        const Character c = characterAt(m_text, m_position);
        if (c.kind == Kind::Letter && c.bytes == 1) {
            m_folded += asciiLower(static_cast<char>(c.code));
        } else if (c.kind == Kind::Letter) {
            m_folded += m_text.substr(m_position, c.bytes);
            isAscii = false;
        } else if (c.kind != Kind::Joiner ||
                   characterAt(m_text, m_position + c.bytes).kind != Kind::Letter) {
            break;
        } else if (c.code != softHyphen) {
            m_folded += c.code == U'-' || c.code == U'‐' || c.code == U'‑' ? '-' : '\'';
        }
        m_position += c.bytes;
    }
    if (!isAscii) {
        compose(m_folded, true);
    }
    m_word = m_folded;
}

bool startsWithCapital(std::string_view text)
{
    const char32_t code = characterAt(text, 0).code;
    return code < asciiKinds.size() ? code >= U'A' && code <= U'Z'
                                    : utf8proc_isupper(static_cast<utf8proc_int32_t>(code)) != 0;
}

std::string tidiedEntry(std::string_view entry)
{
    std::string tidied;
    bool afterSpace = false;
    for (std::size_t position = 0; position < entry.size();) {
        const Character c = characterAt(entry, position);
        position += c.bytes;
        if (c.kind == Kind::Space) {
            afterSpace = !tidied.empty();
            continue;
        }
        if (std::exchange(afterSpace, false)) {
            tidied += ' ';
        }
        if (c.code < asciiKinds.size()) {
            tidied += asciiLower(static_cast<char>(c.code));
        } else {
            std::array<utf8proc_uint8_t, 4> bytes{};
            const auto size = utf8proc_encode_char(
                utf8proc_tolower(static_cast<utf8proc_int32_t>(c.code)), bytes.data());
            tidied.append(bytes.begin(), bytes.begin() + size);
        }
    }
    if (std::ranges::any_of(tidied, [](unsigned char byte) { return byte >= asciiKinds.size(); })) {
        compose(tidied, false);
    }
    return tidied;
}

} // namespace termfield
