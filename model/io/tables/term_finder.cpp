// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/term_finder.h"

#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

namespace termfield {

namespace {

/// nameKey() in UTF-8. An ontology has many names, and most need only small letters.
std::string utf8NameKey(std::string_view name)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '_'; };
    return std::ranges::all_of(name, isPlain) && !name.starts_with(' ') && !name.ends_with(' ') &&
                   name.find("  ") == npos
               ? asciiLowered(name)
               : nameKey(name).toStdString();
}

} // namespace

void TermFinder::indexNames()
{
    const auto enter = [this](std::string_view name, Named named) {
        const Symbol key = m_nameKeys.intern(utf8NameKey(name));
        if (key == m_named.size()) {
            m_named.push_back(named);
        } else if (Named& known = m_named[key]; known.kind < named.kind) {
            known = named;
        } else if (known.kind == named.kind && known.term != named.term) {
            known.term = noTerm;
        }
    };
    // The first key is the empty one, which names nothing.
    enter({}, {});
    const Ontology& ontology = *m_ontology;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        const bool isObsolete = ontology[term].obsolete;
        if (!looksLikeId(ontology[term].label())) {
            enter(ontology[term].label(),
                  {isObsolete ? Named::Kind::ObsoleteName : Named::Kind::Name, term});
        }
        for (const Synonym& synonym : ontology.synonymsOf(term)) {
            if (synonym.scope == SynonymScope::Exact && !isObsolete) {
                enter(synonym.text, {Named::Kind::Synonym, term});
            }
        }
    }
}

const std::map<std::string, std::string_view>& TermFinder::idOfPrefix()
{
    if (m_idOfPrefix.empty()) {
        for (TermIndex term = 0; term < m_ontology->size(); ++term) {
            const std::string_view id = (*m_ontology)[term].id;
            m_idOfPrefix.try_emplace(looksLikeId(id) ? prefixOf(id) : "", id);
        }
    }
    return m_idOfPrefix;
}

bool TermFinder::isId(std::string_view text) const
{
    return m_ontology ? m_ontology->resolve(text).route != Resolution::Route::Unknown
                      : looksLikeId(text);
}

bool TermFinder::hasOwnPrefix(std::string_view text)
{
    return m_ontology && looksLikeId(text) && idOfPrefix().contains(prefixOf(text));
}

bool TermFinder::addIdOrName(std::string_view text)
{
    if (const std::string_view whole = withoutPointZero(text);
        whole != text && !isId(text) && isId(whole)) {
        text = whole;
    }
    // Of a list of IRIs, the ontology would look only at the end.
    const bool isList =
        text.find("://") != text.rfind("://") ||
        (text.find("://") != npos && text.find_first_of(" \t,;|") < text.find("://"));
    if (!isList && !text.starts_with('<') && isId(text) &&
        (m_ontology || withoutLabel(text) == text)) {
        ++m_found.ids;
        m_found.terms.push_back(text);
        return true;
    }
    if (!m_ontology) {
        return false;
    }
    if (m_named.empty()) {
        indexNames();
    }
    const Symbol key = m_nameKeys.find(utf8NameKey(text)).value_or(0);
    if (key == 0) {
        return false;
    }
    const TermIndex term = m_named[key].term;
    ++m_found.names;
    m_found.hasSharedName |= term == noTerm;
    m_found.terms.push_back(term == noTerm ? text : (*m_ontology)[term].id);
    return true;
}

std::string_view TermFinder::withoutLabel(std::string_view word)
{
    const std::string_view rest = word.substr(word.find(':') + 1);
    const bool isLabelled =
        m_ontology ? !isId(word) && hasOwnPrefix(rest) : word.find(':') == 1 && looksLikeId(rest);
    return isLabelled ? rest : word;
}

void TermFinder::addWord(std::string_view text)
{
    if (!addIdOrName(text)) {
        m_found.foreign += hasOwnPrefix(text) ? 0 : 1;
        m_found.terms.push_back(text);
    }
}

void TermFinder::addPiece(std::string_view piece)
{
    // Blast2GO puts the aspect before a name too, as in P:growth.
    if (addIdOrName(piece) ||
        (piece.find(':') == 1 && !looksLikeId(piece) && addIdOrName(piece.substr(2)))) {
        return;
    }
    std::vector<std::string_view> words =
        partsOf(piece, piece.find("://") == npos ? " ,()[]{}<>~%'\"^=/" : " ,()[]{}<>~%'\"^");
    std::ranges::transform(words, words.begin(), [this](auto word) { return withoutLabel(word); });
    const bool isProse = piece.find_first_of(" ([~%^=") != npos;
    const bool isListOfIds = !words.empty() && std::ranges::all_of(words, [this](auto word) {
        return looksLikeId(word) || isId(word);
    });
    if (!isListOfIds) {
        // As in "nucleus (GO:0005634)", where the name only explains the id.
        std::erase_if(words, [&](auto word) {
            return !isProse || !looksLikeId(word) || !(isId(word) || hasOwnPrefix(word));
        });
    }
    if (words.empty()) {
        words = itemsOf(piece, ",");
    }
    const std::size_t before = m_found.terms.size();
    const std::size_t foreignBefore = m_found.foreign;
    for (const std::string_view word : words) {
        addWord(word);
    }
    // An unknown name may have commas of its own.
    if (!isListOfIds && m_found.foreign - foreignBefore == words.size()) {
        m_found.terms.resize(before);
        m_found.terms.push_back(piece);
        m_found.foreign = foreignBefore + 1;
    }
}

const TermCell& TermFinder::find(std::string_view cell)
{
    m_found.terms.clear();
    m_found.ids = m_found.names = m_found.foreign = 0;
    m_found.hasSharedName = false;
    if (!cell.empty() && !addIdOrName(cell)) {
        for (const std::string_view piece : partsOf(cell, ";|`")) {
            addPiece(piece);
        }
    }
    return m_found;
}

std::string_view TermFinder::idUnder(std::string_view heading)
{
    // Blast2GO heads its numbers of terms "#GO".
    static const QRegularExpression form(uR"(\A([a-z]+?)(?:term)?(?:ids?|accession|number)?\z)"_s);
    if (!m_ontology || heading.starts_with('#')) {
        return {};
    }
    const std::string plain = plainHeading(heading);
    const std::string stem = form.match(toQString(plain)).captured(1).toStdString();
    for (const auto& [prefix, id] : idOfPrefix()) {
        if (!prefix.empty() && (prefix == plain || prefix == stem || prefix + 'o' == stem)) {
            return id;
        }
    }
    return {};
}

std::vector<TermIndex> TermFinder::termsIn(std::string_view cell)
{
    std::vector<TermIndex> terms;
    for (const std::string_view id : find(cell).terms) {
        terms.push_back(m_ontology ? m_ontology->resolve(id).term : noTerm);
    }
    std::erase(terms, noTerm);
    return terms;
}

} // namespace termfield
