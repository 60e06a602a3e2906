// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

#include <map>

namespace termfield {

/// An XmlText is an XML file as UTF-8 that is safe to give to a parser. It throws InputError before
/// it passes on anything that refers to another file, expands without bound or nests too deeply.
/// Under raptor, libxml2 limits neither the depth nor the repeated use of one large entity.
class XmlText
{
    Q_DECLARE_TR_FUNCTIONS(XmlText)

public:
    static constexpr std::size_t maxEntityBytes = 4096;
    /// Entities may add this many times the size of the file, and a megabyte.
    static constexpr std::size_t maxExpansion = 10;
    static constexpr std::size_t maxAttributes = 1000;

    explicit XmlText(LineReader& file);

    /// The next piece, valid until the following call.
    std::optional<std::string_view> next();

private:
    enum class Place { Text, Markup, Quoted, Comment, CharacterData, Instruction };

    void blankDeclaration();
    void scan(char c);
    void scanReference(char c);
    void scanMarkup(char c);
    void endMarkup();
    void declareEntity(std::string_view declaration);
    /// What a reference expands to, counting each nested reference as a byte.
    std::size_t sizeOfReference(std::string_view name) const;
    [[noreturn]] void fail(const QString& cause) const;

    LineReader& m_file;
    std::string m_firstPiece;
    Place m_place = Place::Text;
    char m_quote = 0;
    std::string m_markup; ///< After the "<". Only of a declaration is more than the start kept.
    std::array<char, 2> m_previous{};
    std::optional<std::string> m_reference;
    std::map<std::string, std::size_t, std::less<>> m_entitySizes;
    std::size_t m_line = 1;
    std::size_t m_depth = 0;
    std::size_t m_attributes = 0;
    std::size_t m_bytes = 0;
    std::size_t m_expandedBytes = 0;
};

} // namespace termfield
