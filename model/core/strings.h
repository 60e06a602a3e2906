// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace termfield {

using namespace Qt::StringLiterals;

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

template <typename Texts>
QStringList toQStringList(const Texts& texts)
{
    QStringList list;
    for (const auto& text : texts) {
        list << toQString(text);
    }
    return list;
}

inline std::vector<std::string> toStdStrings(const QStringList& list)
{
    std::vector<std::string> strings;
    for (const QString& text : list) {
        strings.push_back(text.toStdString());
    }
    return strings;
}

/// For text from a file: control characters would steer a terminal, and are illegal in SVG.
/// Each becomes a space, unless it is among those that are kept.
inline QString withoutControls(QString text, QStringView kept = {})
{
    for (QChar& c : text) {
        if ((c.category() == QChar::Other_Control || c.unicode() >= 0xFFFE) && !kept.contains(c)) {
            c = u' ';
        }
    }
    return text;
}

/// Text from a file, short enough to quote in a message.
inline QString excerpt(std::string_view utf8)
{
    constexpr qsizetype longest = 60;
    const QString text = withoutControls(toQString(utf8.substr(0, 4 * longest + 4)));
    return text.size() > longest ? text.left(longest - 1) + QChar(u'…') : text;
}

} // namespace termfield
