// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/text_encoding.h"

#include "model/core/strings.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>

namespace termfield {
namespace {

/// ICU's converter for the encoding, or null if the name is unknown.
UConverter* openConverter(const QString& name)
{
    UErrorCode status = U_ZERO_ERROR;
    const QByteArray usual(ucnv_getAlias(qUtf8Printable(name), 0, &status));
    // Files that claim Latin-1 are Windows-1252, which has signs where that has unused controls.
    // Unmarked UTF-16 comes from Windows too, whereas ICU would take it for big-endian.
    const char* meant = usual == "ISO-8859-1" ? "windows-1252"
                        : usual == "UTF-16"   ? "UTF-16LE"
                                              : usual.constData();
    return usual.isEmpty() ? nullptr : ucnv_open(meant, &status);
}

/// The sample's cells in another script, if any, which ASCII ids and headings would outvote.
std::string withoutAsciiCells(std::string_view sample)
{
    std::string cells;
    for (std::size_t start = 0, end = 0; start < sample.size(); start = end + 1) {
        end = std::min(sample.find_first_of("\t\n\r,;", start), sample.size());
        if (const std::string_view cell = sample.substr(start, end - start); !isAscii(cell)) {
            cells.append(cell).append(end < sample.size() ? " " : "");
        }
    }
    const auto beyondAscii = std::ranges::count_if(cells, [](char c) { return (c & 0x80) != 0; });
    return 2 * beyondAscii > std::ssize(cells) ? cells : std::string(sample);
}

} // namespace

TextCodec::TextCodec(const QString& name) : m_converter(openConverter(name), &ucnv_close)
{
    if (!m_converter) {
        throw std::bad_alloc();
    }
}

bool TextCodec::isKnown(const QString& name)
{
    return icu::LocalUConverterPointer(openConverter(name)).isValid() != 0;
}

std::string TextCodec::toUtf8(std::string_view bytes, bool isLast)
{
    std::u16string text;
    const char* source = bytes.empty() ? "" : bytes.data();
    const char* end = source + bytes.size();
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
        const std::size_t done = text.size();
        text.resize(done + bytes.size() + 2);
        char16_t* target = text.data() + done;
        status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &target, text.data() + text.size(), &source, end, nullptr,
                       static_cast<UBool>(isLast), &status);
        text.resize(target - text.data());
    }
    return QStringView(text).toUtf8().toStdString();
}

std::string TextCodec::fromUtf8(std::string_view text)
{
    // Qt would drop a byte order mark at the start.
    const std::u16string wide = toQString(' ' + std::string(text)).mid(1).toStdU16String();
    const auto length = static_cast<int>(wide.size());
    const int room = UCNV_GET_MAX_BYTES_FOR_STRING(length, ucnv_getMaxCharSize(m_converter.get()));
    std::string bytes(room, '\0');
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(
        ucnv_fromUChars(m_converter.get(), bytes.data(), room, wide.data(), length, &status));
    return bytes;
}

QString detectEncoding(std::string_view sample)
{
    // ICU gives UTF-8 this confidence once it has ten sound characters for each damaged one, and
    // UTF-16 more once three of its first characters are Latin.
    constexpr int likelyUtf8 = 25;
    constexpr int likelyUtf16 = 40;
    const bool hasZeros = sample.find('\0') != std::string_view::npos;
    const std::string text = hasZeros ? std::string(sample) : withoutAsciiCells(sample);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), text.data(), static_cast<int>(text.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);

    QString best;
    for (const UCharsetMatch* match : std::span(matches, matches ? count : 0)) {
        const QString name = QString::fromLatin1(ucsdet_getName(match, &status));
        const int confidence = ucsdet_getConfidence(match, &status);
        if (!hasZeros && name == u"UTF-8" && confidence >= likelyUtf8) {
            return {};
        }
        const bool fits = hasZeros ? name.startsWith(u"UTF-16") && confidence >= likelyUtf16
                                   : !name.startsWith(u"UTF-");
        best = best.isEmpty() && fits ? name : best;
    }
    return (best.isEmpty() && !hasZeros) || best == u"ISO-8859-1" ? u"windows-1252"_s : best;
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

std::string repairedUtf8(std::string_view text)
{
    return isUtf8(text) ? std::string(text) : toQString(text).toStdString();
}

} // namespace termfield
