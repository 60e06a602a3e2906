// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/byte_source.h"
#include "model/io/text_encoding.h"

namespace termfield {

/// A TextSource gives a file as blocks of UTF-8, without its byte order mark. The encoding is
/// settled once, where the file first leaves ASCII: by a byte order mark, by being valid UTF-8,
/// by the user's choice, by what the file states, or else by detection. Binary data and damaged
/// UTF-8 pass unchanged.
class TextSource
{
    Q_DECLARE_TR_FUNCTIONS(TextSource)

public:
    /// The bytes are also appended to `copy` as they come, for as long as its owner keeps it.
    /// Throws InputError if the chosen encoding is neither empty nor known.
    TextSource(ByteSource bytes, QString chosenEncoding, std::weak_ptr<std::string> copy);

    const ByteSource& bytes() const { return m_bytes; }
    /// Appends the next block. False at the end of the file.
    bool appendTo(std::string& text);

    /// The file's encoding; empty for UTF-8.
    const QString& encoding() const { return m_encoding; }
    /// Whether the encoding is a code page that was detected, and so may be wrong.
    bool isGuessed() const { return m_isGuessed; }
    /// Takes a known encoding that the first block names. True if that block was decoded by a
    /// guess, and will therefore be given again.
    bool setStatedEncoding(const QString& name);

private:
    std::size_t read(std::string& text, std::size_t count);
    void settleEncoding(std::string& text, std::size_t start);

    ByteSource m_bytes;
    QString m_namedEncoding;
    std::weak_ptr<std::string> m_copy;
    QString m_encoding;
    std::optional<TextCodec> m_codec;
    std::string m_guessedBlock; ///< As stored, until the next block is asked for.
    bool m_repeatsBlock = false;
    bool m_isGuessed = false;
    bool m_isSettled = false;
    bool m_started = false;
};

} // namespace termfield
