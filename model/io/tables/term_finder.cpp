// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/term_finder.h"

#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/headings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

namespace termfield {

void TermFinder::index()
{
    if (!m_idOfPrefix.empty()) {
        return;
    }
    const Ontology& ontology = *m_ontology;
    const auto enter = [](QHash<QString, TermIndex>& table, std::string_view name, TermIndex term) {
        const QString key = nameKey(name);
        table.insert(key, table.value(key, term) == term ? term : noTerm);
    };
    // A current term's name comes before an exact synonym, and that before an obsolete term's name.
    QHash<QString, TermIndex> synonyms;
    QHash<QString, TermIndex> names;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        m_idOfPrefix.emplace(looksLikeId(ontology[term].id) ? prefixOf(ontology[term].id) : "",
                             ontology[term].id);
        enter(ontology[term].obsolete ? m_termOfName : names,
              looksLikeId(ontology[term].label()) ? "" : ontology[term].label(), term);
        for (const Synonym& synonym : ontology.synonymsOf(term)) {
            if (synonym.scope == SynonymScope::Exact && !ontology[term].obsolete) {
                enter(synonyms, synonym.text, term);
            }
        }
    }
    m_termOfName.insert(synonyms);
    m_termOfName.insert(names);
    m_termOfName.remove({});
}

bool TermFinder::isId(std::string_view text) const
{
    return m_ontology ? m_ontology->resolve(text).route != Resolution::Route::Unknown
                      : looksLikeId(text);
}

bool TermFinder::hasOwnPrefix(std::string_view text)
{
    if (!m_ontology || !looksLikeId(text)) {
        return false;
    }
    index();
    return m_idOfPrefix.contains(prefixOf(text));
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
    index();
    const auto named = m_termOfName.constFind(nameKey(text));
    if (named == m_termOfName.constEnd()) {
        return false;
    }
    ++m_found.names;
    m_found.hasSharedName |= *named == noTerm;
    m_found.terms.push_back(*named == noTerm ? text : (*m_ontology)[*named].id);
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
    index();
    const std::string plain = plainHeading(heading);
    const std::string stem = form.match(toQString(plain)).captured(1).toStdString();
    for (const auto& [prefix, id] : m_idOfPrefix) {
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
