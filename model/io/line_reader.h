// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_error.h"
#include "model/io/text_source.h"
#include "model/support/ascii.h"
#include "model/support/progress.h"

#include <optional>

namespace termfield {

/// A LineReader gives a text file as lines of UTF-8, whatever its compression, encoding and line
/// ends. Throws InputError and Cancelled.
class LineReader
{
    Q_DECLARE_TR_FUNCTIONS(LineReader)

public:
    static constexpr std::size_t maxLineBytes = 16 << 20;
    static constexpr std::size_t maxWholeBytes = 1 << 30; ///< For rest().

    /// The encoding and the copy are as for TextSource. The copy is for pipes, which cannot be read
    /// a second time.
    explicit LineReader(ByteSource bytes, const QString& encoding = {},
                        std::weak_ptr<std::string> copy = {});
    explicit LineReader(const QString& path, const QString& encoding = {})
        : LineReader(ByteSource(path), encoding)
    {
    }

    void setProgress(Progress progress) { m_progress = std::move(progress); }
    const Progress& progress() const { return m_progress; }
    const QString& name() const { return m_source.bytes().name(); }
    /// The first 256 kB or so, for detecting the format. Valid until next() is first called.
    std::string_view head() const { return m_buffer; }

    /// The next line without its end. It stays valid until the following call.
    std::optional<std::string_view> next();
    /// The next line with its end, or a part of a very long line, cut after a space. This is for
    /// running text, which need not come in lines.
    std::optional<std::string_view> nextPiece();
    /// Applies the encoding that the head names, before anything is read. False if it is unknown.
    bool setStatedEncoding(const QString& name);
    /// The file's encoding; empty for UTF-8.
    const QString& encoding() const { return m_source.encoding(); }
    std::size_t lineNumber() const { return m_lineNumber; }
    /// Whether the line that next() gave is the last one, and has no line end.
    bool endedMidLine() const { return m_endedMidLine; }

    /// The next block of whole characters, with LF for each line end, valid until the following
    /// call. It replaces next() for formats whose lines may be of any length.
    std::optional<std::string_view> nextBlock();
    /// All the blocks that are left, as one string.
    std::string rest();

    /// Records a warning about the present line, which may have been used or skipped.
    void note(const QString& cause) { m_notes.add(m_lineNumber, cause); }
    /// The same for another line, or with 0 for the file as a whole.
    void note(std::size_t line, const QString& cause) { m_notes.add(line, cause); }
    FileNotes& notes() { return m_notes; }
    /// Throws an InputError for the present line.
    [[noreturn]] void fail(const QString& cause) const { fail(m_lineNumber, cause); }
    [[noreturn]] void fail(std::size_t line, const QString& cause) const;

private:
    bool refill();
    bool mustNoteGuess() const { return m_source.isGuessed() && !m_hasNotedGuess; }
    std::string_view checked(std::string_view line);

    TextSource m_source;
    FileNotes m_notes;
    Progress m_progress;
    std::string m_buffer;
    std::string m_repaired;
    std::size_t m_position = 0;
    std::size_t m_lineNumber = 0;
    bool m_bufferIsPlain = true; ///< All ASCII and no zero byte, so its lines need no check.
    bool m_afterCarriageReturn = false;
    bool m_ended = false;
    bool m_hasNotedGuess = false;
    bool m_endedMidLine = false;
    bool m_isInsideLine = false;
};

} // namespace termfield
