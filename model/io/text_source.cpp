// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/text_source.h"

#include <utility>

namespace termfield {

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head)
{
    const auto marked = QStringConverter::encodingForData(head);
    if (marked) {
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    // Without a mark, UTF-16 shows as ASCII with a zero in every second byte.
    head = head.substr(0, 8);
    const auto hasZerosAt = [head](std::size_t parity) {
        for (std::size_t i = 0; i < head.size(); ++i) {
            if ((head[i] == '\0') != (i % 2 == parity)) {
                return false;
            }
        }
        return head.size() == 8;
    };
    if (hasZerosAt(1)) {
        return QStringConverter::Utf16LE;
    }
    return hasZerosAt(0) ? std::optional(QStringConverter::Utf16BE) : std::nullopt;
}

bool TextSource::appendTo(std::string& text)
{
    constexpr std::size_t blockSize = 1 << 18;
    const std::size_t start = text.size();
    // In two steps, since clearing a whole block for each of many small files would take longer
    // than reading them.
    std::size_t count = 0;
    for (const std::size_t wanted : {blockSize / 32, blockSize}) {
        text.resize(start + wanted);
        count += m_bytes.read(std::span(text).subspan(start + count));
        if (count < wanted) {
            break;
        }
    }
    text.resize(start + count);
    const std::string_view block = std::string_view(text).substr(start);
    if (const auto copy = m_copy.lock()) {
        copy->append(block);
    }

    if (!std::exchange(m_started, true)) {
        if (const auto encoding = wideEncodingOf(block)) {
            m_decoder = QStringDecoder(*encoding);
        } else if (block.starts_with("\xEF\xBB\xBF")) {
            text.erase(start, 3);
        }
    }
    if (m_decoder.isValid()) {
        const QString decoded = m_decoder.decode(block);
        const QByteArray utf8 = m_encoder.encode(decoded);
        text.replace(start, count, utf8.constData(), utf8.size());
    }
    return count > 0;
}

bool isAscii(std::string_view text)
{
    unsigned char bits = 0;
    for (const char c : text) {
        bits |= static_cast<unsigned char>(c);
    }
    return bits < 0x80;
}

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

std::string utf8FromWindows1252(std::string_view text)
{
    // The code page differs from Latin-1 only from 0x80 to 0x9F. Qt 6.4 has no codec for it.
    constexpr std::u16string_view upperControls = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F"
                                                  u"\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString decoded = QString::fromLatin1(text);
    for (QChar& c : decoded) {
        if (c.unicode() >= 0x80 && c.unicode() <= 0x9F) {
            c = upperControls[c.unicode() - 0x80];
        }
    }
    return decoded.toStdString();
}

std::string asUtf8(std::string_view text)
{
    return isUtf8(text) ? std::string(text) : utf8FromWindows1252(text);
}

} // namespace termfield
