// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/ontologies/xml_text.h"

#include "model/core/strings.h"
#include "model/io/ontologies/ontology_draft.h"

#include <QRegularExpression>

namespace termfield {

XmlText::XmlText(LineReader& file) : m_file(file)
{
    static const QRegularExpression declaration(
        uR"(\A\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+))"_s);
    const QString name = declaration.match(toQString(file.head().substr(0, 4096))).captured(1);
    if (!name.isEmpty() && !file.setStatedEncoding(name)) {
        fail(tr("its encoding is %1, which Termfield does not read. Save it as UTF-8.")
                 .arg(name.left(40)));
    }
}

void XmlText::fail(const QString& cause) const
{
    m_file.fail(m_line, cause);
}

std::optional<std::string_view> XmlText::next()
{
    auto piece = m_file.nextBlock();
    if (!piece) {
        if (m_depth > 0 || m_place != Place::Text) {
            failCutOff(m_file, m_line);
        }
        return piece;
    }
    if (m_bytes == 0) {
        m_firstPiece = *piece;
        blankDeclaration();
        piece = m_firstPiece;
    }
    m_bytes += piece->size();
    for (const char c : *piece) {
        scan(c);
        m_line += c == '\n' ? 1 : 0;
        m_previous = {m_previous[1], c};
    }
    return piece;
}

/// The text is UTF-8 by now, whatever the declaration says.
void XmlText::blankDeclaration()
{
    const std::size_t start = m_firstPiece.find_first_not_of(" \t\n");
    if (start == npos || m_firstPiece.compare(start, 5, "<?xml") != 0) {
        return;
    }
    const std::size_t end = m_firstPiece.find("?>", start);
    if (end == npos) {
        failCutOff(m_file, 1);
    }
    for (char& c : std::span(m_firstPiece).first(end + 2)) {
        c = c == '\n' ? c : ' ';
    }
}

void XmlText::scan(char c)
{
    const auto endAfter = [&](std::string_view ending) {
        if (c == '>' && std::string_view(m_previous.data(), 2).ends_with(ending)) {
            m_place = Place::Text;
        }
    };
    switch (m_place) {
    case Place::Text:
        scanReference(c);
        if (c == '<') {
            m_place = Place::Markup;
            m_markup.clear();
            m_attributes = 0;
        }
        return;
    case Place::Markup:
    case Place::Quoted:
        return scanMarkup(c);
    case Place::Comment:
        // The dashes that open a comment cannot also close it.
        if (m_markup.size() < 5) {
            m_markup += c;
            return;
        }
        return endAfter("--");
    case Place::CharacterData:
        return endAfter("]]");
    case Place::Instruction:
        return endAfter("?");
    }
}

void XmlText::scanReference(char c)
{
    if (c == '&') {
        m_reference.emplace();
    } else if (m_reference && c == ';') {
        m_expandedBytes += sizeOfReference(*std::exchange(m_reference, std::nullopt));
        if (m_expandedBytes > maxExpansion * m_bytes + (1 << 20)) {
            fail(tr("its entities expand to more than %1 times the size of the file.")
                     .arg(maxExpansion));
        }
    } else if (m_reference && m_reference->size() < 4 * maxEntityBytes) {
        *m_reference += c;
    }
}

std::size_t XmlText::sizeOfReference(std::string_view name) const
{
    if (const auto known = m_entitySizes.find(name); known != m_entitySizes.end()) {
        return known->second + 1;
    }
    constexpr std::array predefined{"amp", "lt", "gt", "quot", "apos"};
    if (!name.starts_with('#') && std::ranges::count(predefined, name) == 0) {
        fail(tr("the entity “%1” is not declared before its use. No other file is read for it.")
                 .arg(excerpt(name)));
    }
    return 1;
}

void XmlText::scanMarkup(char c)
{
    const bool isDeclaration = m_markup.starts_with('!');
    if (isDeclaration || m_markup.empty()) {
        m_markup += c;
    }
    if (m_markup.size() > 2 * maxEntityBytes) {
        fail(tr("an entity or another declaration is longer than %L1 bytes.").arg(maxEntityBytes));
    }
    if (m_place == Place::Quoted) {
        m_place = c == m_quote ? Place::Markup : Place::Quoted;
        if (!isDeclaration) {
            scanReference(c);
        }
    } else if (m_markup == "?") {
        m_place = Place::Instruction;
    } else if (m_markup == "!--") {
        m_place = Place::Comment;
    } else if (m_markup == "![CDATA[") {
        m_place = Place::CharacterData;
    } else if (c == '"' || c == '\'') {
        m_place = Place::Quoted;
        m_quote = c;
        if (++m_attributes > maxAttributes) {
            fail(tr("an element has more than %L1 attributes.").arg(maxAttributes));
        }
    } else if (c == '>' || (c == '[' && m_markup.starts_with("!DOCTYPE"))) {
        endMarkup();
    }
}

void XmlText::endMarkup()
{
    m_place = Place::Text;
    if (m_markup.starts_with("!ENTITY")) {
        declareEntity(m_markup);
    } else if (m_markup.starts_with("!ATTLIST") && m_attributes > 0) {
        fail(tr("it declares default values for attributes, which Termfield does not apply. Save "
                "it again from an ontology editor."));
    } else if (m_markup.starts_with('/')) {
        m_depth -= m_depth > 0 ? 1 : 0;
    } else if (!m_markup.starts_with('!') && m_previous[1] != '/' && ++m_depth > maxNesting) {
        failTooDeep(m_file, m_line);
    }
}

void XmlText::declareEntity(std::string_view declaration)
{
    static const QRegularExpression internal(
        uR"(\A!ENTITY\s+([^\s%]+)\s+(["'])([\s\S]*)\2\s*>\z)"_s);
    // A character reference could spell "&" or "<", and so hide a reference or an element.
    static const QRegularExpression markup(uR"(<|%[^\s;]*;|&#(0*(38|60)|x0*(26|3[cC]));)"_s);
    const auto match = internal.match(toQString(declaration));
    if (!match.hasMatch() || match.captured(3).contains(markup)) {
        fail(tr("this entity stands for another file or for markup. Termfield reads no other file, "
                "and expands only plain text. Save the ontology again from its editor."));
    }
    const std::string value = match.captured(3).toStdString();
    std::size_t size = value.size();
    for (std::size_t start = value.find('&'); start != npos; start = value.find('&', start + 1)) {
        size += sizeOfReference(
            std::string_view(value).substr(start + 1, value.find(';', start) - start - 1));
    }
    if (size > maxEntityBytes) {
        fail(tr("the entity “%1” expands to more than %L2 bytes.")
                 .arg(excerpt(match.captured(1).toStdString()))
                 .arg(maxEntityBytes));
    }
    m_entitySizes.emplace(match.captured(1).toStdString(), size);
}

} // namespace termfield
