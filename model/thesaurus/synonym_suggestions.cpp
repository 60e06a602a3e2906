// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/synonym_suggestions.h"

#include "model/support/visit_marks.h"
#include "model/thesaurus/vocabulary.h"
#include "model/thesaurus/word_shapes.h"

#include <cmath>
#include <set>

namespace termfield {
namespace {

/// SynonymFinder gathers candidates from the thesauri and the text, and scores each once for all
/// the thesauri. docs/thesauri.md gives the reasons for its rules.
class SynonymFinder
{
public:
    SynonymFinder(const Comparison& comparison, const Corpus& corpus, const Progress& progress)
        : m_merged(comparison.merged), m_vocabulary(comparison, corpus, progress.part(0, 0.4)),
          m_words(m_vocabulary.words), m_partners(m_words.size()), m_synonyms(m_words.size()),
          m_crowds(m_words.size()), m_listLengths(m_merged.entryCount()),
          m_weights(m_vocabulary.contextCount), m_isSynonym(m_merged.entryCount()),
          m_isNear(m_vocabulary.isEdge.size())
    {
        addListedPairs(progress);
        addNeighbours(progress.part(0.4, 0.7));
        addSpellings(progress);
        addAbbreviations();
        for (Index word = 0; word < m_words.size(); ++word) {
            progress.report(0.7 + 0.3 * word / m_words.size());
            scorePartnersOf(word);
        }
        std::ranges::stable_sort(m_scored, progress.cancellable(std::greater()), &Scored::score);
    }

    SynonymSuggestions lackedBy(std::size_t thesaurus, std::size_t count, WordForms stemmer) const;

private:
    using Index = Vocabulary::Index;
    using Word = Vocabulary::Word;
    using Reason = SynonymSuggestion::Reason;

    /// Of a pair's reasons, the last in the enumeration counts.
    struct Partner {
        Index word = 0;
        Reason reason = Reason::Listed;
        ThesaurusSet listedBy = 0;
    };
    struct Scored {
        Index word = 0;
        Partner partner;
        double score = 0;
        double cosine = 0;
        double overlap = 0;
        double nearness = 0;
    };
    struct Likeness {
        double cosine = 0;
        double covered = 0; ///< The share of the partner's squared weights that the word has too.
        double shared = 0;  ///< Contexts, without the edges of sentences.
        bool isTelling = false; ///< One of them is not a word that fits anywhere, as "of" does.
    };

    /// A pair is kept under its more frequent word.
    void propose(Index a, Index b, Reason reason, ThesaurusSet listedBy = 0)
    {
        if (std::pair(m_words[a].mentions.size(), b) < std::pair(m_words[b].mentions.size(), a)) {
            std::swap(a, b);
        }
        m_partners[a].push_back({b, reason, listedBy});
    }

    void addListedPairs(const Progress& progress);
    void addNeighbours(const Progress& progress);
    void addSpellings(const Progress& progress);
    void addAbbreviations();
    void scorePartnersOf(Index word);
    void markSurroundings(const Word& word);
    double nearnessOf(const Word& word, const Word& partner) const;
    void score(Index word, Partner partner);
    Likeness likenessTo(const Word& partner) const;
    bool holdsByLetters(const Word& word, const Word& partner, Reason reason,
                        const Likeness& likeness) const;

    const MergedThesaurus& m_merged;
    Vocabulary m_vocabulary;
    const std::vector<Word>& m_words;
    // These three are by word.
    std::vector<std::vector<Partner>> m_partners;
    std::vector<std::vector<Entry>> m_synonyms; ///< Listed in either direction, with its own entry.
    std::vector<double> m_crowds;               ///< The cosine of its third nearest word.
    std::vector<std::uint32_t> m_listLengths;   ///< By entry: its synonyms as a headword.
    // These three describe the word whose partners are being scored.
    std::vector<float> m_weights;
    VisitMarks m_isSynonym;
    VisitMarks m_isNear;
    std::vector<Scored> m_scored;
};

void SynonymFinder::addListedPairs(const Progress& progress)
{
    std::vector<Index> wordOf(m_merged.entryCount(), Vocabulary::none);
    for (Index word = 0; word < m_words.size(); ++word) {
        m_synonyms[word] = m_words[word].entries;
        for (const Entry entry : m_words[word].entries) {
            wordOf[entry] = word;
        }
    }
    for (std::size_t step = 0; const auto& [headword, synonym, listedBy] : m_merged.pairs) {
        progress.throwIfCancelled(step++);
        ++m_listLengths[headword];
        const Index a = wordOf[headword];
        const Index b = wordOf[synonym];
        if (a != Vocabulary::none) {
            m_synonyms[a].push_back(synonym);
        }
        if (b != Vocabulary::none) {
            m_synonyms[b].push_back(headword);
        }
        if (a != Vocabulary::none && b != Vocabulary::none) {
            propose(a, b, Reason::Listed, listedBy);
        }
    }
    for (std::vector<Entry>& entries : m_synonyms) {
        progress.throwIfCancelled();
        std::ranges::sort(entries);
        entries.erase(std::ranges::unique(entries).begin(), entries.end());
    }
}

void SynonymFinder::addNeighbours(const Progress& progress)
{
    // The search takes time by the square of the words, and rare ones have too few contexts.
    const std::size_t searched = std::min<std::size_t>(m_vocabulary.singleWords, 5000);
    std::vector<std::vector<std::pair<Index, float>>> wordsIn(m_vocabulary.contextCount);
    for (Index word = 0; word < searched; ++word) {
        for (const auto& [id, count, weight] : m_words[word].contexts) {
            if (weight > 0) {
                wordsIn[id].emplace_back(word, weight);
            }
        }
    }
    std::vector<float> cosines;
    std::vector<Index> nearest(searched);
    for (Index word = 0; word < searched; ++word) {
        progress.report(static_cast<double>(word) / searched);
        cosines.assign(searched, 0);
        for (const auto& [id, count, weight] : m_words[word].contexts) {
            for (std::size_t at = 0; weight > 0 && at < wordsIn[id].size(); ++at) {
                cosines[wordsIn[id][at].first] += weight * wordsIn[id][at].second;
            }
        }
        cosines[word] = 0;
        std::iota(nearest.begin(), nearest.end(), 0);
        const auto best = std::span(nearest).first(std::min<std::size_t>(searched, 10));
        std::ranges::partial_sort(nearest, nearest.begin() + std::ssize(best), {},
                                  [&](Index other) { return std::pair(-cosines[other], other); });
        m_crowds[word] = best.size() > 2 ? cosines[best[2]] : 0;
        for (const Index other : best) {
            propose(word, other, Reason::Contexts);
        }
        if (const Index other = best.front();
            isContraction(m_words[word].text, m_words[other].text)) {
            propose(word, other, Reason::Abbreviation);
        }
    }
    std::fill(m_crowds.begin() + static_cast<std::ptrdiff_t>(searched), m_crowds.end(), 1);
}

void SynonymFinder::addSpellings(const Progress& progress)
{
    // Words that are one slip apart have a key in common once a letter is taken out.
    constexpr std::size_t shortestSlip = 5;
    constexpr std::size_t longestSlip = 40;
    std::map<std::string, std::vector<Index>> byKey;
    std::map<std::string, std::vector<Index>> byRest;
    for (Index word = 0; word < m_words.size(); ++word) {
        progress.throwIfCancelled();
        const std::string& text = m_words[word].text;
        std::vector<Index>& alike = byKey[spellingKey(text)];
        for (const Index other : alike) {
            propose(word, other, Reason::Spelling);
        }
        alike.push_back(word);
        const bool maySlip = word < m_vocabulary.singleWords && text.size() >= shortestSlip &&
                             text.size() <= longestSlip;
        for (std::size_t at = 1; maySlip && at <= text.size(); ++at) {
            std::vector<Index>& near = byRest[std::string(text).erase(at, 1)];
            for (const Index other : near | std::views::take(20)) {
                if (isOneSlipApart(text, m_words[other].text) &&
                    spellingKey(text) != spellingKey(m_words[other].text)) {
                    propose(word, other, Reason::Misspelling);
                }
            }
            near.push_back(word);
        }
    }
}

void SynonymFinder::addAbbreviations()
{
    for (Index phrase = 0; phrase < m_words.size(); ++phrase) {
        if (const Index initials = m_words[phrase].initials;
            initials != Vocabulary::none &&
            std::ranges::count(m_words[phrase].forms, m_words[initials].forms.front()) == 0) {
            propose(phrase, initials, Reason::Abbreviation);
        }
    }
}

void SynonymFinder::scorePartnersOf(Index word)
{
    std::vector<Partner> partners = std::move(m_partners[word]);
    std::ranges::sort(partners, {},
                      [](const Partner& one) { return std::pair(one.word, one.reason); });
    for (const auto& [id, count, weight] : m_words[word].contexts) {
        m_weights[id] = weight;
    }
    markSurroundings(m_words[word]);
    m_isSynonym.clear();
    for (const Entry entry : m_synonyms[word]) {
        m_isSynonym.insert(entry);
    }
    for (std::size_t index = 0; index < partners.size(); ++index) {
        if (index + 1 < partners.size() && partners[index + 1].word == partners[index].word) {
            partners[index + 1].listedBy |= partners[index].listedBy;
        } else if (partners[index].word != word) {
            score(word, partners[index]);
        }
    }
    for (const Vocabulary::Context& context : m_words[word].contexts) {
        m_weights[context.id] = 0;
    }
}

SynonymFinder::Likeness SynonymFinder::likenessTo(const Word& partner) const
{
    Likeness likeness;
    for (const auto& [id, count, weight] : partner.contexts) {
        if (const double product = weight * m_weights[id]; product > 0) {
            likeness.cosine += product;
            likeness.covered += weight * weight;
            likeness.shared += id >= Vocabulary::places ? 1 : 0;
            likeness.isTelling |= !m_vocabulary.fitsAnywhere[id / Vocabulary::places];
        }
    }
    return likeness;
}

/// Letters agree by chance too, as in "horse" and "house", so the text must bear them out. Long
/// words seldom agree by chance, and so need less of that.
bool SynonymFinder::holdsByLetters(const Word& word, const Word& partner, Reason reason,
                                   const Likeness& likeness) const
{
    const bool isLongSlip = reason == Reason::Misspelling && partner.text.size() >= 8;
    const bool standsIn = likeness.covered >= (isLongSlip ? 0.25 : 0.5) && likeness.shared >= 2;
    if (reason == Reason::Misspelling) {
        return standsIn && partner.entries.empty() && !partner.hasOtherForms &&
               word.stem != partner.stem && word.mentions.size() >= 5 * partner.mentions.size();
    }
    if (reason == Reason::Abbreviation) {
        return standsIn || word.definitions + partner.definitions >= 2 ||
               word.forms.size() == partner.forms.size();
    }
    // Phrases that differ in one word only repeat that word's pair.
    return reason == Reason::Spelling &&
           std::ranges::find_first_of(word.forms, partner.forms) == word.forms.end();
}

/// Marks the tokens within five words of the word in its sentences, which is the usual span of a
/// collocation. Opposites and words of one kind are named together far more often than synonyms.
void SynonymFinder::markSurroundings(const Word& word)
{
    constexpr std::uint32_t span = 5;
    m_isNear.clear();
    for (const std::uint32_t begin : word.mentions) {
        const auto end = static_cast<std::uint32_t>(begin + word.forms.size());
        for (std::uint32_t at = begin - 1; at + span >= begin && !m_vocabulary.isEdge[at]; --at) {
            m_isNear.insert(at);
        }
        for (std::uint32_t at = end; at < end + span && !m_vocabulary.isEdge[at]; ++at) {
            m_isNear.insert(at);
        }
    }
}

/// The share of the partner's mentions that stand near the word. It is 1 if they have a word in
/// common.
double SynonymFinder::nearnessOf(const Word& word, const Word& partner) const
{
    const auto times = static_cast<double>(std::ranges::count_if(
        partner.mentions, [this](std::uint32_t token) { return m_isNear.contains(token); }));
    return std::ranges::find_first_of(word.forms, partner.forms) == word.forms.end()
               ? times / partner.mentions.size()
               : 1;
}

void SynonymFinder::score(Index word, Partner partner)
{
    const Word& own = m_words[word];
    const Word& other = m_words[partner.word];
    const Likeness likeness = likenessTo(other);
    // A long list gathers a whole kind, such as the metals. It speaks only for a listed pair.
    constexpr std::uint32_t longestList = 50;
    const auto shared =
        static_cast<double>(std::ranges::count_if(m_synonyms[partner.word], [&](Entry entry) {
            return m_isSynonym.contains(entry) &&
                   (partner.listedBy != 0 || m_listLengths[entry] <= longestList);
        }));
    // Two short entries agree by chance, so each share is taken of five more than there are.
    constexpr double doubt = 5;
    const double overlap =
        shared / (m_synonyms[word].size() + m_synonyms[partner.word].size() - shared + doubt);
    const double nearness = nearnessOf(own, other);
    double value = likeness.cosine * likeness.shared / (likeness.shared + doubt);
    // Letters and contexts together count as much as an overlap of 1/100. Contexts alone count at
    // most as 1/1000, because words of one kind share them too.
    constexpr double byLetters = 0.01;
    constexpr double byContexts = 0.001;
    if (holdsByLetters(own, other, partner.reason, likeness)) {
        // Spellings need no shared context, which the one-word queries of a log do not have.
        constexpr double leastLikeness = 0.05;
        value = std::max(value, leastLikeness) * std::sqrt(std::max(overlap, byLetters));
    } else {
        if (!likeness.isTelling || own.isCommon || own.isIncidental || other.isIncidental ||
            own.isInflection || other.isInflection || own.stem == other.stem ||
            partner.reason == Reason::Spelling || areContrasts(own.text, other.text)) {
            return;
        }
        const bool lacksEntry = own.entries.empty() || other.entries.empty();
        const Reason ofText = lacksEntry ? Reason::NoEntry : Reason::Contexts;
        partner.reason = partner.listedBy != 0 ? Reason::Listed : ofText;
        // Where no list speaks for a pair, it must stand out from the words around it. Weekdays,
        // colours and names are all equally near each other.
        const double lead = 1 - std::max(m_crowds[word], m_crowds[partner.word]) / likeness.cosine;
        value *= std::max(std::sqrt(overlap), std::sqrt(byContexts) * lead) / (1 + 50 * nearness);
    }
    if (value > 0) {
        m_scored.push_back({word, partner, value, likeness.cosine, overlap, nearness});
    }
}

/// The words that a Solr file only replaces, such as typos. No search should be expanded to them.
std::set<Symbol> rewrittenStems(const Thesaurus& thesaurus, std::span<const Symbol> stemOf)
{
    std::set<Symbol> stems;
    if (thesaurus.solrFile) {
        for (const WordPair& pair : thesaurus.pairs) {
            stems.insert(stemOf[pair.headword]);
        }
        for (const WordPair& pair : thesaurus.pairs) {
            stems.erase(stemOf[pair.synonym]);
        }
    }
    return stems;
}

SynonymSuggestions SynonymFinder::lackedBy(std::size_t thesaurus, std::size_t count,
                                           WordForms stemmer) const
{
    // A pair is known in all its inflections: "car, auto" covers "cars, autos".
    SymbolTable stems;
    const Thesaurus& own = *m_merged.thesauri[thesaurus];
    std::vector<Symbol> stemOf;
    for (const std::string_view entry : own.entries) {
        stemOf.push_back(stems.intern(stemsOf(entry, stemmer)));
    }
    std::vector<std::pair<Symbol, Symbol>> listed;
    listed.reserve(own.pairs.size());
    for (const WordPair& pair : own.pairs) {
        listed.emplace_back(std::minmax(stemOf[pair.headword], stemOf[pair.synonym]));
    }
    std::ranges::sort(listed);
    const std::set<Symbol> rewritten = rewrittenStems(own, stemOf);
    std::set<std::pair<Symbol, Symbol>> offered;
    SynonymSuggestions suggestions;
    for (auto one = m_scored.begin(); one != m_scored.end() && suggestions.size() < count; ++one) {
        const Word& headword = m_words[one->word];
        const Word& synonym = m_words[one->partner.word];
        const Symbol first = stems.intern(headword.stem);
        const Symbol second = stems.intern(synonym.stem);
        const std::pair<Symbol, Symbol> pair = std::minmax(first, second);
        if (!includes(one->partner.listedBy, thesaurus) && !rewritten.contains(first) &&
            !rewritten.contains(second) && !std::ranges::binary_search(listed, pair) &&
            offered.insert(pair).second) {
            suggestions.push_back({headword.text,
                                   synonym.text,
                                   {headword.mentions.size(), synonym.mentions.size()},
                                   one->partner.reason,
                                   one->partner.listedBy,
                                   one->score,
                                   one->cosine,
                                   one->overlap,
                                   one->nearness});
        }
    }
    return suggestions;
}

} // namespace

std::vector<SynonymSuggestions> suggestSynonyms(const Comparison& comparison, std::size_t corpus,
                                                std::size_t count, const Progress& progress)
{
    std::vector<SynonymSuggestions> all(comparison.thesaurusCount());
    const Corpus& text = *comparison.corpora[corpus].corpus;
    if (!text.isImported() && comparison.options.estimator != Estimator::Relations) {
        const SynonymFinder finder(comparison, text, progress);
        for (std::size_t thesaurus = 0; thesaurus < all.size(); ++thesaurus) {
            progress.throwIfCancelled();
            all[thesaurus] = finder.lackedBy(thesaurus, count, stemmerFor(comparison.options));
        }
    }
    return all;
}

} // namespace termfield
