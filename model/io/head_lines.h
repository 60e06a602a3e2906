// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <string_view>

namespace termfield {

/// HeadLines holds the first lines of a file, to detect its format by what most of them look like.
class HeadLines
{
public:
    explicit HeadLines(std::string_view head);

    /// The lines that are not blank.
    const QStringList& lines() const { return m_lines; }
    bool startsWith(const char* pattern) const;
    /// The share of the lines in which the pattern occurs.
    double shareMatching(const char* pattern) const;
    /// Forgets the lines that start with #. True if there were any.
    bool dropComments();
    /// Whether it is running text, with far more spaces than separators between its words.
    bool isProse() const;

private:
    QString m_text;
    QStringList m_lines;
};

} // namespace termfield
