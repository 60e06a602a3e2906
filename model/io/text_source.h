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
    explicit TextSource(ByteSource bytes) : m_bytes(std::move(bytes)) {}

    const ByteSource& bytes() const { return m_bytes; }
    /// Appends the next block. False at the end of the file.
    bool appendTo(std::string& text);

private:
    ByteSource m_bytes;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_started = false;
};

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);
std::string utf8FromWindows1252(std::string_view text);
/// Unchanged if it is valid UTF-8, and otherwise taken for Windows-1252.
std::string asUtf8(std::string_view text);

} // namespace termfield
