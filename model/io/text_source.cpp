// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/text_source.h"

#include "model/io/input_error.h"

#include <QStringConverter>

#include <utility>

namespace termfield {

TextSource::TextSource(ByteSource bytes, QString chosenEncoding, std::weak_ptr<std::string> copy)
    : m_bytes(std::move(bytes)), m_namedEncoding(std::move(chosenEncoding)), m_copy(std::move(copy))
{
    if (!m_namedEncoding.isEmpty() && !TextCodec::isKnown(m_namedEncoding)) {
        throw InputError(m_bytes.name(), 0,
                         tr("“%1” is no encoding that Termfield knows. Use a name such as "
                            "windows-1251 or Shift_JIS.")
                             .arg(m_namedEncoding));
    }
}

std::size_t TextSource::read(std::string& text, std::size_t count)
{
    const std::size_t start = text.size();
    text.resize(start + count);
    text.resize(start + m_bytes.read(std::span(text).subspan(start)));
    if (const auto copy = m_copy.lock()) {
        copy->append(text, start);
    }
    return text.size() - start;
}

bool TextSource::appendTo(std::string& text)
{
    // In two steps, since clearing a whole block for each of many small files would take longer
    // than reading them.
    constexpr std::size_t blockSize = 1 << 18;
    constexpr std::size_t firstStep = blockSize / 32;
    const std::size_t start = text.size();
    const std::string guessedBlock = std::exchange(m_guessedBlock, {});
    if (std::exchange(m_repeatsBlock, false)) {
        text += guessedBlock;
    } else if (read(text, firstStep) == firstStep) {
        read(text, blockSize - firstStep);
    }
    const bool hasEnded = text.size() == start;
    if (!m_isSettled) {
        settleEncoding(text, start);
    }
    if (m_codec) {
        text.replace(start, std::string::npos,
                     m_codec->toUtf8(std::string_view(text).substr(start), hasEnded));
    }
    const bool hasMore = !hasEnded || text.size() > start;
    if (!std::exchange(m_started, true) && text.compare(start, 3, "\xEF\xBB\xBF") == 0) {
        text.erase(start, 3);
    }
    return hasMore;
}

void TextSource::settleEncoding(std::string& text, std::size_t start)
{
    const std::string_view block = std::string_view(text).substr(start);
    const bool hasZeros = !m_started && block.find('\0') != std::string_view::npos;
    if (!hasZeros && isAscii(block)) {
        return;
    }
    m_isSettled = true;
    const auto marked = m_started ? std::nullopt : QStringConverter::encodingForData(block);

    // The sample begins shortly before the first byte beyond ASCII, and may outlast the block.
    constexpr std::size_t lead = 1 << 10;
    constexpr std::size_t sampleSize = 1 << 16;
    const std::size_t first =
        std::ranges::find_if(block, [](char c) { return (c & 0x80) != 0; }) - block.begin();
    const std::size_t from = start + (hasZeros ? 0 : first - std::min(first, lead));
    if (block.size() > sampleSize && text.size() < from + sampleSize) {
        read(text, from + sampleSize - text.size());
    }
    const std::string_view sample = std::string_view(text).substr(from, sampleSize);
    // A full sample may end inside a character.
    const auto lacking = [sample](std::size_t bytes) {
        return sample.size() == sampleSize && isUtf8(sample.substr(0, sampleSize - bytes));
    };

    if (marked) {
        m_encoding = QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    } else if (!hasZeros && (isUtf8(sample) || lacking(1) || lacking(2) || lacking(3))) {
        return;
    } else if (!m_namedEncoding.isEmpty() &&
               (!hasZeros || m_namedEncoding.startsWith(u"UTF", Qt::CaseInsensitive))) {
        m_encoding = m_namedEncoding;
    } else {
        m_encoding = detectEncoding(sample);
        m_isGuessed = !hasZeros && !m_encoding.isEmpty();
        m_guessedBlock = m_isGuessed && !m_started ? text.substr(start) : std::string();
    }
    if (m_encoding.isEmpty() || TextCodec(m_encoding).fromUtf8("é") == "é") {
        m_encoding.clear();
    } else {
        m_codec.emplace(m_encoding);
    }
}

bool TextSource::setStatedEncoding(const QString& name)
{
    // A claim of Unicode or ASCII matters only where the bytes have already disproved it.
    if (!m_namedEncoding.isEmpty() || name.startsWith(u"UTF", Qt::CaseInsensitive) ||
        name.endsWith(u"ASCII", Qt::CaseInsensitive)) {
        return false;
    }
    m_namedEncoding = name;
    m_repeatsBlock = !m_guessedBlock.empty();
    if (m_repeatsBlock) {
        m_isGuessed = false;
        m_encoding = name;
        m_codec.emplace(name);
    }
    return m_repeatsBlock;
}

} // namespace termfield
