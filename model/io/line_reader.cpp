// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/line_reader.h"

namespace termfield {
namespace {

/// Counts in single bytes, of which a vector register holds eight times as many as of std::count's.
std::size_t countLineEnds(std::string_view text)
{
    constexpr std::size_t step = 240;
    std::size_t count = 0;
    for (; text.size() >= step; text.remove_prefix(step)) {
        std::uint8_t inStep = 0;
        for (const char c : text.substr(0, step)) {
            inStep += c == '\n' ? 1 : 0;
        }
        count += inStep;
    }
    return count + std::ranges::count(text, '\n');
}

} // namespace

LineReader::LineReader(ByteSource bytes, const QString& encoding, std::weak_ptr<std::string> copy)
    : m_source(std::move(bytes), encoding, std::move(copy)), m_notes(name())
{
    refill();
}

void LineReader::fail(std::size_t line, const QString& cause) const
{
    throw InputError(name(), line, cause);
}

bool LineReader::refill()
{
    m_progress.report(m_source.bytes().fractionRead());
    m_buffer.erase(0, m_position);
    m_position = 0;
    if (m_buffer.size() > maxLineBytes) {
        fail(m_lineNumber + 1, tr("the line is longer than %1 MB, so this is not a file of rows.")
                                   .arg(maxLineBytes >> 20));
    }
    const std::size_t start = m_buffer.size();
    m_ended = m_ended || !m_source.appendTo(m_buffer);

    // CRLF and a bare CR both become LF.
    if (m_afterCarriageReturn || m_buffer.find('\r', start) != npos) {
        std::size_t kept = start;
        for (const char c : std::string_view(m_buffer).substr(start)) {
            if (c != '\n' || !m_afterCarriageReturn) {
                m_buffer[kept++] = c == '\r' ? '\n' : c;
            }
            m_afterCarriageReturn = c == '\r';
        }
        m_buffer.resize(kept);
    }
    m_bufferIsPlain = isAscii(m_buffer) && m_buffer.find('\0') == npos;
    return !m_ended;
}

std::optional<std::string_view> LineReader::next()
{
    std::size_t end = m_buffer.find('\n', m_position);
    while (end == npos) {
        const std::size_t searched = m_buffer.size() - m_position;
        if (!refill()) {
            if (m_buffer.empty()) {
                return std::nullopt;
            }
            m_buffer.push_back('\n');
            m_endedMidLine = true;
        }
        end = m_buffer.find('\n', searched);
    }
    const std::string_view line = std::string_view(m_buffer).substr(m_position, end - m_position);
    m_position = end + 1;
    ++m_lineNumber;
    return m_bufferIsPlain ? line : checked(line);
}

std::optional<std::string_view> LineReader::nextPiece()
{
    constexpr std::size_t longLine = 1 << 20;
    std::size_t end = m_buffer.find('\n', m_position);
    while (end == npos) {
        if (m_buffer.size() - m_position > longLine) {
            end = m_buffer.rfind(' ');
            if (end != npos && end >= m_position) {
                break;
            }
        }
        if (!refill()) {
            if (m_buffer.empty()) {
                return std::nullopt;
            }
            m_buffer.push_back('\n');
        }
        end = m_buffer.find('\n');
    }
    const auto piece = std::string_view(m_buffer).substr(m_position, end + 1 - m_position);
    m_position = end + 1;
    m_lineNumber += std::exchange(m_isInsideLine, piece.back() != '\n') ? 0 : 1;
    return m_bufferIsPlain ? piece : checked(piece);
}

std::optional<std::string_view> LineReader::nextBlock()
{
    if (m_position > 0) {
        refill();
    }
    if (m_buffer.empty()) {
        return std::nullopt;
    }
    // The last character may lack bytes that are still to come, so it waits for them.
    const auto continuesCharacter = [](char c) { return (c & 0xC0) == 0x80; };
    m_position = m_buffer.size();
    if (!m_ended && m_position > 4) {
        const std::size_t least = m_position - 4;
        do {
            --m_position;
        } while (m_position > least && continuesCharacter(m_buffer[m_position]));
    }
    std::string_view piece = std::string_view(m_buffer).substr(0, m_position);
    if (m_bufferIsPlain || (!mustNoteGuess() && piece.find('\0') == npos && isUtf8(piece))) {
        m_lineNumber += countLineEnds(piece);
        return piece;
    }
    std::string repaired;
    while (!piece.empty()) {
        const std::string_view line = piece.substr(0, std::min(piece.find('\n'), piece.size()) + 1);
        ++m_lineNumber;
        repaired += checked(line);
        m_lineNumber -= line.ends_with('\n') ? 0 : 1;
        piece.remove_prefix(line.size());
    }
    m_repaired = std::move(repaired);
    return m_repaired;
}

std::string LineReader::rest()
{
    std::string text;
    while (const auto piece = nextBlock()) {
        if (text.size() + piece->size() > maxWholeBytes) {
            fail(0, tr("a file of this format can have at most %1 GB. Use the ontology's "
                       "OBO or RDF/XML release.")
                        .arg(maxWholeBytes >> 30));
        }
        text += *piece;
    }
    return text;
}

bool LineReader::setStatedEncoding(const QString& name)
{
    if (!TextCodec::isKnown(name)) {
        return false;
    }
    if (m_source.setStatedEncoding(name)) {
        m_buffer.clear();
        m_afterCarriageReturn = false;
        refill();
    }
    return true;
}

std::string_view LineReader::checked(std::string_view line)
{
    if (line.find('\0') != npos) {
        fail(tr("there is binary data here, so the file is damaged or is not text."));
    }
    // Files that were joined keep their byte order marks.
    if (line.starts_with("\xEF\xBB\xBF")) {
        line.remove_prefix(3);
    }
    if (mustNoteGuess() && !isAscii(line)) {
        m_hasNotedGuess = true;
        note(tr("not valid UTF-8, so the file is read as %1. If its letters look wrong, save it as "
                "UTF-8, or give --encoding.")
                 .arg(encoding()));
    }
    if (isUtf8(line)) {
        return line;
    }
    note(tr("not valid UTF-8, unlike the rest of the file, so some letters are lost."));
    m_repaired = repairedUtf8(line);
    return m_repaired;
}

} // namespace termfield
