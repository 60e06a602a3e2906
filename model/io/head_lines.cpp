// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/head_lines.h"

#include "model/core/strings.h"

#include <QRegularExpression>

namespace termfield {

HeadLines::HeadLines(std::string_view head)
{
    constexpr std::size_t longest = 1 << 16;
    m_text = toQString(head.substr(0, longest));
    m_lines = m_text.split(u'\n');
    if (head.size() > longest && m_lines.size() > 1) {
        m_lines.removeLast();
    }
    m_lines.removeIf([](const QString& line) { return QStringView(line).trimmed().isEmpty(); });
}

bool HeadLines::startsWith(const char* pattern) const
{
    return m_text.contains(QRegularExpression(u"\\A(?:%1)"_s.arg(QString::fromUtf8(pattern))));
}

double HeadLines::shareMatching(const char* pattern) const
{
    const QRegularExpression expression(QString::fromUtf8(pattern));
    return static_cast<double>(m_lines.filter(expression).size()) /
           static_cast<double>(std::max<qsizetype>(m_lines.size(), 1));
}

bool HeadLines::dropComments()
{
    return m_lines.removeIf([](const QString& line) { return line.startsWith(u'#'); }) > 0;
}

bool HeadLines::isProse() const
{
    qsizetype spaces = 0;
    qsizetype separators = 0;
    for (const QString& line : m_lines) {
        spaces += line.simplified().count(u' ');
        separators += line.count(u',') + line.count(u';') + line.count(u'|');
    }
    return shareMatching("\\S\\t") < 0.2 && spaces >= 3 * m_lines.size() && spaces > 4 * separators;
}

} // namespace termfield
