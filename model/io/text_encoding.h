// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <memory>
#include <string>

struct UConverter;

namespace termfield {

/// A TextCodec converts between one encoding and UTF-8, by ICU.
class TextCodec
{
public:
    /// Opens the encoding of that name, which must pass isKnown().
    explicit TextCodec(const QString& name);

    static bool isKnown(const QString& name);

    /// Decodes some bytes. A character may be split between calls, unless this is the last.
    std::string toUtf8(std::string_view bytes, bool isLast = true);
    std::string fromUtf8(std::string_view text);

private:
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
};

/// The encoding of a sample that is not plain UTF-8, as ICU's detector sees it. Empty for UTF-8
/// with a few damaged bytes, and for binary data.
QString detectEncoding(std::string_view sample);

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);
/// The text with U+FFFD for each byte that is not valid UTF-8.
std::string repairedUtf8(std::string_view text);

} // namespace termfield
