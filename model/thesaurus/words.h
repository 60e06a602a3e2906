// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <string_view>

namespace termfield {

/// A WordScanner is the tokeniser: it finds the words and sentence ends of UTF-8 text. A word is a
/// run of letters and digits, with inner apostrophes and hyphens.
class WordScanner
{
public:
    enum class Found { Word, SentenceEnd, Nothing };

    explicit WordScanner(std::string_view text) : m_text(text) {}

    Found next();
    /// Moves on to the next word, past the ends of sentences. False if there is none.
    bool nextWord();
    /// The word in the form in which words are compared: case-folded, composed, and with plain
    /// apostrophes and hyphens.
    std::string_view folded() const { return m_word; }
    /// Whether folded() is a part of the text, and so outlasts the next word.
    bool isAsWritten() const { return m_word.data() != m_folded.data(); }
    /// The token's offsets in the text. A sentence's end takes in the quotes and brackets after it.
    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_position; }

private:
    bool takePlainWord();
    void takeWord();

    std::string_view m_text;
    std::size_t m_begin = 0;
    std::size_t m_position = 0;
    std::string_view m_word; ///< In the text, or else in m_folded.
    std::string m_folded;
};

bool startsWithCapital(std::string_view text);

/// The entry lower-cased, composed, trimmed, and with single spaces. Unlike folding, this keeps the
/// spelling: "straße".
std::string tidiedEntry(std::string_view entry);

} // namespace termfield
