// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_writer.h"

#include "model/core/strings.h"

namespace termfield {

QByteArray escapedForSolr(std::string_view word)
{
    QByteArray escaped;
    for (const char c : word) {
        if (c == '\\' || c == ',' || c == '=' || c == '#') {
            escaped += '\\';
        }
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return escaped;
}

QByteArray pairTableText(std::span<const SpeltPair> pairs, TableFormat format)
{
    const bool hasParts = std::ranges::any_of(
        pairs, [](const SpeltPair& pair) { return pair.part != PartOfSpeech::Unknown; });
    const auto row = [&](const QStringList& cells) {
        return delimitedRow(cells.first(hasParts ? 3 : 2), format);
    };
    QByteArray text = startOfTable(format) + row({u"headword"_s, u"synonym"_s, u"pos"_s});
    for (const SpeltPair& pair : pairs) {
        text += row({guardedCell(toQString(pair.headword)), guardedCell(toQString(pair.synonym)),
                     toQString(keywordOf(pair.part))});
    }
    return text;
}

QByteArray solrText(std::span<const SpeltPair> pairs, const QString& remark)
{
    QByteArray text = "# " + withoutControls(remark).toUtf8();
    const SpeltPair* previous = nullptr;
    for (const SpeltPair& pair : pairs) {
        const bool startsRule = !previous || previous->headword != pair.headword;
        if (startsRule) {
            text += '\n' + escapedForSolr(pair.headword) + " => " + escapedForSolr(pair.headword);
        }
        if (startsRule || previous->synonym != pair.synonym) {
            text += ", " + escapedForSolr(pair.synonym);
        }
        previous = &pair;
    }
    return text + '\n';
}

} // namespace termfield
