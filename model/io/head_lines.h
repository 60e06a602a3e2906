// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <string_view>

namespace termfield {

/// The first lines of a file, for telling its format by what most of them look like.
class HeadLines
{
public:
    explicit HeadLines(std::string_view head);

    /// Those that are not blank.
    const QStringList& lines() const { return m_lines; }
    bool startsWith(const char* pattern) const;
    /// The share of the lines in which the pattern occurs.
    double shareMatching(const char* pattern) const;
    /// Forgets the lines that start with #. True if there were any.
    bool dropComments();
    /// Running text: words follow each other with spaces far more often than with separators.
    bool isProse() const;

private:
    QString m_text;
    QStringList m_lines;
};

} // namespace termfield
