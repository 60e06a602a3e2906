// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/io/text_encoding.h"

#include <optional>

namespace termfield {

/// The lines of a file as they are stored. LineReader will not do, since it hides line ends, byte
/// order marks and the encoding.
class StoredLines
{
public:
    struct Line {
        std::string_view mark; ///< Files that were joined have one on later lines too.
        std::string_view content;
        std::string_view end;
    };

    /// The bytes must outlive it. The encoding is empty for UTF-8.
    StoredLines(std::string_view bytes, const std::string& encoding)
    {
        if (!encoding.empty()) {
            m_codec.emplace(toQString(encoding));
        }
        // A code page has no byte order mark, and would give a substitute for it.
        constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
        const std::string mark = decoded(encoded(utf8Mark)) == utf8Mark ? encoded(utf8Mark) : "";
        const std::string feed = encoded("\n");
        const std::string carriageReturn = encoded("\r");
        const auto take = [&bytes](std::size_t count) {
            const std::string_view taken = bytes.substr(0, count);
            bytes.remove_prefix(taken.size());
            return taken;
        };
        const auto lengthAt = [&bytes](std::size_t position, std::string_view wanted) {
            return bytes.substr(position).starts_with(wanted) ? wanted.size() : 0;
        };
        while (!bytes.empty()) {
            Line& line = m_lines.emplace_back();
            line.mark = take(lengthAt(0, mark));
            std::size_t end = 0;
            while (end < bytes.size() && lengthAt(end, feed) + lengthAt(end, carriageReturn) == 0) {
                end += feed.size();
            }
            line.content = take(end);
            const std::size_t returnBytes = lengthAt(0, carriageReturn);
            line.end = take(returnBytes + lengthAt(returnBytes, feed));
        }
    }

    const std::vector<Line>& lines() const { return m_lines; }

    std::string decoded(std::string_view bytes)
    {
        return m_codec ? m_codec->toUtf8(bytes) : std::string(bytes);
    }
    std::string encoded(std::string_view text)
    {
        return m_codec ? m_codec->fromUtf8(text) : std::string(text);
    }

private:
    std::optional<TextCodec> m_codec;
    std::vector<Line> m_lines;
};

} // namespace termfield
