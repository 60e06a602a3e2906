// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/matcher.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <bitset>

namespace termfield {

struct Matcher::Steps {
    /// The map takes the low bits, and std::hash leaves a number as it is.
    struct Hash {
        std::size_t operator()(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15) >> 32; }
    };
    static std::uint64_t key(std::uint32_t node, Symbol form)
    {
        return (std::uint64_t{node} << 32) | form;
    }
    /// Corpus::edge if there is no such step.
    std::uint32_t target(std::uint64_t key) const
    {
        const auto found = mayExist[Hash()(key) % filterBits] ? targets.find(key) : targets.end();
        return found == targets.end() ? Corpus::edge : found->second;
    }

    tsl::robin_map<std::uint64_t, std::uint32_t, Hash> targets;
    /// Most pairs of words are no phrase, and this tells so from the processor's cache.
    static constexpr std::size_t filterBits = 1 << 20;
    std::bitset<filterBits> mayExist;
};

Matcher::Matcher(const LineUp& lineUp, const Corpus& corpus, const ScoringOptions& options,
                 std::span<const Entry> wanted)
    : m_lineUp(lineUp), m_corpus(corpus), m_formOfWord(corpus.words.size()),
      m_steps(std::make_unique<Steps>())
{
    SymbolTable stems;
    std::iota(m_formOfWord.begin(), m_formOfWord.end(), 0);
    if (!options.stemming.empty()) {
        WordForms wordForms(options.stopWords, options.stemming);
        stems.intern({});
        for (Symbol word = 1; word < corpus.words.size(); ++word) {
            m_formOfWord[word] = stems.intern(wordForms.formOf(corpus.words[word]));
        }
    }
    const SymbolTable& forms = options.stemming.empty() ? corpus.words : stems;
    m_formCount = forms.size();
    m_hasSteps.resize(m_formCount);

    std::vector<Adjacency::Pair> entriesAt;
    for (const LineUp::Spelling& spelling : lineUp.spellings) {
        if (!wanted.empty() && std::ranges::count(wanted, spelling.entry) == 0) {
            continue;
        }
        if (const auto node = addPhrase(lineUp.phrases[spelling.phrase], forms)) {
            entriesAt.emplace_back(*node, spelling.entry);
        }
    }
    m_entriesAt = Adjacency(static_cast<std::uint32_t>(m_hasSteps.size()), entriesAt);
}

Matcher::~Matcher() = default;

/// Returns the phrase's node, or nothing if the corpus lacks one of its words.
std::optional<std::uint32_t> Matcher::addPhrase(std::string_view phrase, const SymbolTable& forms)
{
    std::optional<std::uint32_t> node;
    while (!phrase.empty()) {
        const std::string_view word = phrase.substr(0, phrase.find(' '));
        phrase.remove_prefix(std::min(word.size() + 1, phrase.size()));
        const auto form = forms.find(word);
        if (!form) {
            return std::nullopt;
        }
        if (!node) {
            node = form;
            continue;
        }
        m_hasSteps[*node] = true;
        const auto [step, isNew] = m_steps->targets.try_emplace(
            Steps::key(*node, *form), static_cast<std::uint32_t>(m_hasSteps.size()));
        if (isNew) {
            m_steps->mayExist.set(Steps::Hash()(step->first) % Steps::filterBits);
            m_hasSteps.push_back(false);
        }
        node = step->second;
    }
    return node;
}

/// A phrase has the part of speech of any of its words: "give up" is tagged as verb and particle.
bool Matcher::fitsTags(Entry entry, std::size_t begin, std::size_t end) const
{
    const PartOfSpeech part = m_lineUp.parts[entry];
    return part == PartOfSpeech::Unknown ||
           std::ranges::count(std::span(m_corpus.tags).subspan(begin, end - begin), part) > 0;
}

void Matcher::find(std::size_t begin, std::size_t end, std::vector<Mention>& mentions) const
{
    mentions.clear();
    const auto formAt = [this](std::size_t token) { return m_formOfWord[m_corpus.tokens[token]]; };
    for (std::size_t first = begin; first < end; ++first) {
        const std::size_t earlier = mentions.size();
        std::uint32_t node = formAt(first);
        // The last token is an edge, which starts no phrase and continues none.
        for (std::size_t last = first + 1; node != Corpus::edge; ++last) {
            for (const Entry entry : m_entriesAt[node]) {
                // A concept's name and a longer synonym of it, in one place, are one mention.
                const auto here = std::span(mentions).subspan(earlier);
                if (fitsTags(entry, first, last) &&
                    std::ranges::count(here, entry, &Mention::entry) == 0) {
                    mentions.push_back({entry, first, last, formAt(first - 1), formAt(last)});
                }
            }
            node =
                m_hasSteps[node] ? m_steps->target(Steps::key(node, formAt(last))) : Corpus::edge;
        }
    }
}

} // namespace termfield
