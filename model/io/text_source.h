// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/byte_source.h"

#include <QStringDecoder>

#include <string>

namespace termfield {

/// A file in blocks, without its byte order mark, and with UTF-16 and UTF-32 turned into UTF-8.
/// Other bytes pass unchanged.
class TextSource
{
public:
    /// The bytes are also appended to `copy` as they come, for as long as its owner keeps it.
    explicit TextSource(ByteSource bytes, std::weak_ptr<std::string> copy = {})
        : m_bytes(std::move(bytes)), m_copy(std::move(copy))
    {
    }

    const ByteSource& bytes() const { return m_bytes; }
    /// Appends the next block. False at the end of the file.
    bool appendTo(std::string& text);

private:
    ByteSource m_bytes;
    std::weak_ptr<std::string> m_copy;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_started = false;
};

/// UTF-16 or UTF-32, if a file that starts with these bytes is in one of them.
std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head);

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);
std::string utf8FromWindows1252(std::string_view text);
/// Unchanged if it is valid UTF-8, and otherwise taken for Windows-1252.
std::string asUtf8(std::string_view text);

} // namespace termfield
