// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/input_error.h"

#include <algorithm>

namespace termfield {

void FileNotes::add(std::size_t line, const QString& cause)
{
    constexpr std::size_t linesShown = 5;
    constexpr std::size_t causesShown = 100;
    auto known = std::ranges::find(m_notes, cause, &Note::cause);
    if (known == m_notes.end() && m_notes.size() <= causesShown) {
        m_notes.push_back(
            {m_notes.size() < causesShown ? cause : tr("there are further problems."), {}, 0});
        known = m_notes.end();
    }
    Note& note = known == m_notes.end() ? m_notes.back() : *known;
    if (++note.occurrences <= linesShown) {
        note.firstLines.push_back(line);
    }
}

QStringList FileNotes::messages() const
{
    QStringList messages;
    for (const Note& note : m_notes) {
        if (note.occurrences == 1 || note.firstLines.front() == 0) {
            messages << located(m_file, note.firstLines.front(), note.cause);
            continue;
        }
        QStringList numbers;
        for (const std::size_t line : note.firstLines) {
            numbers << QString::number(line);
        }
        QString lines = numbers.join(u", ");
        if (const std::size_t more = note.occurrences - note.firstLines.size(); more > 0) {
            lines = tr("%1 and %L2 more").arg(lines).arg(more);
        }
        messages << tr("%1, lines %2: %3").arg(m_file, lines, note.cause);
    }
    return messages;
}

} // namespace termfield
