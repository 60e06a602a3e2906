// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/thesaurus.h"

#include "model/support/ascii.h"
#include "model/thesaurus/words.h"

#include <algorithm>
#include <bit>

namespace termfield {

std::vector<WordPair> mergedPairs(const std::vector<WordPair>& pairs, Symbol entryCount,
                                  const Progress& progress)
{
    const Adjacency byHeadword = Adjacency::collect(entryCount, [&](const auto& add) {
        for (std::uint32_t index = 0; index < pairs.size(); ++index) {
            progress.throwIfCancelled(index);
            add(pairs[index].headword, index);
        }
    });
    std::vector<WordPair> merged;
    merged.reserve(pairs.size());
    std::vector<WordPair> row;
    for (Symbol headword = 0; headword < entryCount; ++headword) {
        progress.throwIfCancelled();
        row.clear();
        for (const std::uint32_t index : byHeadword[headword]) {
            row.push_back(pairs[index]);
        }
        std::ranges::sort(row, {}, &WordPair::synonym);
        for (std::size_t place = 0; place < row.size(); ++place) {
            if (place > 0 && row[place].synonym == merged.back().synonym) {
                merged.back().flags |= row[place].flags;
            } else {
                merged.push_back(row[place]);
            }
        }
    }
    return merged;
}

Thesaurus::Size Thesaurus::size() const
{
    Size counted{0, pairs.size()};
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        counted.headwords +=
            index == 0 || pairs[index].headword != pairs[index - 1].headword ? 1 : 0;
    }
    return counted;
}

std::optional<Thesaurus::Size> Thesaurus::sizeByPartOfSpeech() const
{
    Size counted;
    std::vector<std::uint32_t> partsOfHeadword(entries.size());
    for (const WordPair& pair : pairs) {
        counted.pairs += std::popcount(pair.flags);
        partsOfHeadword[pair.headword] |= pair.flags;
    }
    std::uint32_t allParts = 0;
    for (const std::uint32_t parts : partsOfHeadword) {
        counted.headwords += std::popcount(parts);
        allParts |= parts;
    }
    return allParts > bitOf(PartOfSpeech::Unknown) ? std::optional(counted) : std::nullopt;
}

std::vector<Symbol> ThesaurusBuilder::intern(std::span<const std::string> entries)
{
    std::vector<Symbol> symbols;
    symbols.reserve(entries.size());
    for (const std::string& entry : entries) {
        const std::string tidied = tidiedEntry(entry);
        if (tidied.empty()) {
            continue;
        }
        const Symbol symbol = m_thesaurus.entries.intern(tidied);
        const std::string_view written = trimmed(entry);
        std::vector<std::string>& capitalised = m_thesaurus.capitalised;
        if (symbol == capitalised.size()) {
            const bool hasCapitals = written != tidied && written.size() == tidied.size();
            capitalised.emplace_back(hasCapitals ? written : "");
        } else if (capitalised[symbol] != written) {
            capitalised[symbol].clear();
        }
        symbols.push_back(symbol);
    }
    return symbols;
}

void ThesaurusBuilder::addPair(std::string_view headword, std::string_view synonym,
                               PartOfSpeech part)
{
    addPairs(std::array{std::string(headword)}, std::array{std::string(synonym)}, part);
}

void ThesaurusBuilder::addPairs(std::span<const std::string> headwords,
                                std::span<const std::string> synonyms, PartOfSpeech part)
{
    if (m_listener) {
        m_listener(headwords, synonyms);
        return;
    }
    if (m_thesaurus.pairs.size() + headwords.size() * synonyms.size() > maxPairs) {
        throw TooLarge();
    }
    const std::vector<Symbol> from = intern(headwords);
    const std::vector<Symbol> to = intern(synonyms);
    for (const Symbol headword : from) {
        for (const Symbol synonym : to) {
            if (headword != synonym) {
                m_thesaurus.pairs.push_back({headword, synonym, bitOf(part)});
            }
        }
    }
}

Thesaurus ThesaurusBuilder::build() &&
{
    m_thesaurus.pairs = mergedPairs(m_thesaurus.pairs, m_thesaurus.entries.size());
    return std::move(m_thesaurus);
}

Thesaurus thesaurusOf(std::shared_ptr<const Ontology> ontology, bool includesLooser)
{
    ThesaurusBuilder builder;
    for (TermIndex index = 0; index < ontology->size(); ++index) {
        const Term& term = (*ontology)[index];
        if (term.obsolete) {
            continue;
        }
        std::vector<std::string> exact{std::string(term.name)};
        for (const Synonym& synonym : ontology->synonymsOf(index)) {
            if (synonym.scope == SynonymScope::Exact) {
                exact.emplace_back(synonym.text);
            } else if (synonym.scope == SynonymScope::Related || includesLooser) {
                builder.addGroup(std::array{exact.front(), std::string(synonym.text)});
            }
        }
        builder.addGroup(exact);
    }
    Thesaurus thesaurus = std::move(builder).build();
    thesaurus.ontology = std::move(ontology);
    return thesaurus;
}

} // namespace termfield
