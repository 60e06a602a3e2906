// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/merged_thesaurus.h"

#include <algorithm>

namespace termfield {
namespace {

std::string phraseOfWords(const EntryWords& words, WordForms& forms)
{
    std::string phrase;
    if (!forms.isStopEntry(words)) {
        for (const EntryWord& word : words) {
            phrase += phrase.empty() ? "" : " ";
            phrase += word.hasSigns() ? word.text() : forms.formOf(word.parts.front().word);
        }
    }
    return phrase;
}

class WordMerger
{
public:
    WordMerger(const Thesauri& thesauri, const ScoringOptions& options)
        : m_forms(options.stopWords, options.stemming), m_separates(options.separatesPartsOfSpeech)
    {
        m_merged.thesauri = thesauri;
        m_merged.unscored.resize(thesauri.size());
    }

    void add(std::size_t index, const Progress& progress)
    {
        const Thesaurus& thesaurus = *m_merged.thesauri[index];
        if (m_separates && !thesaurus.sizeByPartOfSpeech()) {
            throw Mismatch(Mismatch::Kind::NoPartsOfSpeech, thesaurus.name);
        }
        const std::vector<Symbol> phrases = internPhrases(thesaurus, progress);
        const auto addPair = [&](const WordPair& pair, PartOfSpeech part) {
            m_pairs.push_back({entryOf(phrases[pair.headword], part),
                               entryOf(phrases[pair.synonym], part), 1U << index});
        };
        m_pairs.reserve(m_pairs.size() + thesaurus.pairs.size());
        for (std::size_t step = 0; const WordPair& pair : thesaurus.pairs) {
            progress.throwIfCancelled(step++);
            if (phrases[pair.headword] == none || phrases[pair.synonym] == none ||
                phrases[pair.headword] == phrases[pair.synonym]) {
                auto& [count, first] = m_merged.unscored[index];
                first = count++ == 0 ? pair : first;
                continue;
            }
            if (!m_separates) {
                addPair(pair, PartOfSpeech::Unknown);
                continue;
            }
            for (const PartOfSpeech part : partsOfSpeech) {
                if ((pair.flags & bitOf(part)) != 0) {
                    addPair(pair, part);
                }
            }
        }
    }

    MergedThesaurus build(const Progress& progress) &&
    {
        for (const MergedThesaurus::Spelling& spelling : m_merged.spellings) {
            m_merged.labels.push_back(m_phrases[spelling.phrase].label);
        }
        m_merged.setPairs(m_pairs, progress);
        return std::move(m_merged);
    }

private:
    static constexpr Symbol none = std::numeric_limits<Symbol>::max();

    struct Phrase {
        std::string_view label;
        std::array<Entry, partsOfSpeech.size() + 1> entries{none, none, none, none, none};
    };

    std::vector<Symbol> internPhrases(const Thesaurus& thesaurus, const Progress& progress)
    {
        std::vector<Symbol> symbols;
        symbols.reserve(thesaurus.entries.size());
        for (const std::string_view entry : thesaurus.entries) {
            progress.throwIfCancelled();
            const auto phrase = m_merged.addPhrase(entry, m_forms);
            symbols.push_back(phrase.value_or(none));
            if (symbols.back() == m_phrases.size()) {
                m_phrases.push_back({entry});
            } else if (phrase && entry.size() < m_phrases[symbols.back()].label.size()) {
                // The shortest is the plainest: "run" for "running".
                m_phrases[symbols.back()].label = entry;
            }
        }
        return symbols;
    }

    Entry entryOf(Symbol phrase, PartOfSpeech part)
    {
        Entry& entry = m_phrases[phrase].entries[static_cast<std::size_t>(part)];
        if (entry == none) {
            entry = static_cast<Entry>(m_merged.parts.size());
            m_merged.parts.push_back(part);
            m_merged.spellings.push_back({phrase, entry});
        }
        return entry;
    }

    WordForms m_forms;
    bool m_separates;
    MergedThesaurus m_merged;
    std::vector<Phrase> m_phrases;
    std::vector<WordPair> m_pairs;
};

} // namespace

std::optional<PairIndex> MergedThesaurus::findPair(Entry headword, Entry synonym) const
{
    const auto end = pairs.begin() + firstPairs[headword + 1];
    const auto found = std::ranges::lower_bound(pairs.begin() + firstPairs[headword], end, synonym,
                                                {}, &WordPair::synonym);
    if (found == end || found->synonym != synonym) {
        return std::nullopt;
    }
    return static_cast<PairIndex>(found - pairs.begin());
}

std::optional<Symbol> MergedThesaurus::addPhrase(std::string_view entry, WordForms& forms)
{
    EntryWords words = entryWordsOf(entry);
    const std::string phrase = phraseOfWords(words, forms);
    if (phrase.empty()) {
        return std::nullopt;
    }
    if (std::ranges::any_of(words, &EntryWord::isPunctuated)) {
        signedEntries.push_back(std::move(words));
    }
    return phrases.intern(phrase);
}

void MergedThesaurus::setPairs(const std::vector<WordPair>& unmerged, const Progress& progress)
{
    pairs = mergedPairs(unmerged, entryCount(), progress);
    firstPairs.assign(std::size_t{entryCount()} + 1, 0);
    headwordOf.assign(entryCount(), 0);
    std::vector<bool> isPaired(entryCount());
    for (const WordPair& pair : pairs) {
        ++firstPairs[pair.headword + 1];
        headwordOf[pair.headword] |= pair.flags;
        isPaired[pair.headword] = true;
        isPaired[pair.synonym] = true;
    }
    std::partial_sum(firstPairs.begin(), firstPairs.end(), firstPairs.begin());
    std::erase_if(spellings, [&](const Spelling& spelling) { return !isPaired[spelling.entry]; });
    for (std::size_t thesaurus = 0; thesaurus < thesauri.size(); ++thesaurus) {
        progress.throwIfCancelled();
        const auto has = [thesaurus](ThesaurusSet set) { return includes(set, thesaurus); };
        sizes.push_back(
            {static_cast<std::size_t>(std::ranges::count_if(headwordOf, has)),
             static_cast<std::size_t>(std::ranges::count_if(pairs, has, &WordPair::flags))});
    }
}

std::string phraseOf(std::string_view entry, WordForms& forms)
{
    return phraseOfWords(entryWordsOf(entry), forms);
}

MergedThesaurus mergeWords(const Thesauri& thesauri, const ScoringOptions& options,
                           const Progress& progress)
{
    WordMerger builder(thesauri, options);
    for (std::size_t index = 0; index < thesauri.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(thesauri.size()));
        builder.add(index, progress);
    }
    return std::move(builder).build(progress);
}

} // namespace termfield
