// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/fittest_corpus.h"

#include "model/support/random.h"

namespace termfield {
namespace {

/// The next made-up word that is no entry.
std::string madeUpWord(std::size_t& number, const MergedThesaurus& merged, WordForms& forms)
{
    constexpr std::string_view consonants = "zvbglmnrt";
    constexpr std::string_view vowels = "uoia";
    for (;;) {
        std::string word;
        for (std::size_t rest = number++; rest > 0 || word.size() < 4;
             rest /= consonants.size() * vowels.size()) {
            word += consonants[rest % consonants.size()];
            word += vowels[rest / consonants.size() % vowels.size()];
        }
        if (word += 'k'; !merged.phrases.find(forms.formOf(word))) {
            return word;
        }
    }
}

/// The pairs of single words that list each other, or else all pairs. A phrase would bring its
/// words along, and a one-way pair would leave its synonym without one.
std::vector<PairIndex> suitablePairs(const MergedThesaurus& merged, std::size_t thesaurus)
{
    std::vector<bool> isSingleWord;
    isSingleWord.reserve(merged.labels.size());
    for (const std::string_view label : merged.labels) {
        isSingleWord.push_back(entryWordsOf(label).size() == 1);
    }
    std::vector<PairIndex> mutual;
    std::vector<PairIndex> all;
    for (PairIndex index = 0; index < merged.pairs.size(); ++index) {
        const auto [headword, synonym, thesauri] = merged.pairs[index];
        if (!includes(thesauri, thesaurus)) {
            continue;
        }
        all.push_back(index);
        if (headword < synonym && isSingleWord[headword] && isSingleWord[synonym]) {
            const auto back = merged.findPair(synonym, headword);
            if (back && includes(merged.pairs[*back].flags, thesaurus)) {
                mutual.push_back(index);
            }
        }
    }
    return mutual.empty() ? all : mutual;
}

} // namespace

std::string fittestCorpus(const Comparison& comparison, std::size_t thesaurus,
                          std::size_t pairCount, std::uint64_t seed)
{
    const MergedThesaurus& merged = comparison.merged;
    WordForms forms(comparison.options.stopWords, comparison.options.stemming);
    const auto spelt = [&](Entry entry) {
        std::string words;
        for (const EntryWord& word : entryWordsOf(merged.labels[entry])) {
            words += ' ' + word.text();
        }
        return words + ' ';
    };
    std::vector<PairIndex> pool = suitablePairs(merged, thesaurus);
    RandomEngine random = randomStream(seed, thesaurus);
    std::size_t wordNumber = 0;
    std::string text;
    for (; pairCount > 0 && !pool.empty(); --pairCount) {
        std::swap(pool[drawIndex(random, pool.size())], pool.back());
        const WordPair& pair = merged.pairs[pool.back()];
        pool.pop_back();
        std::string before = madeUpWord(wordNumber, merged, forms);
        const std::string after = madeUpWord(wordNumber, merged, forms);
        before.front() = static_cast<char>(before.front() - 'a' + 'A');
        text.append(before).append(spelt(pair.headword)).append(after);
        // Concepts must meet in one sentence.
        if (comparison.options.estimator != Estimator::Relations) {
            text.append(". ").append(before);
        }
        text.append(spelt(pair.synonym)).append(after).append(".\n");
    }
    return text;
}

} // namespace termfield
