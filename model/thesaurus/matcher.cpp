// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/matcher.h"

#include "model/support/ascii.h"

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
    bool mayHave(std::uint64_t key) const { return mayExist[Hash()(key) % filterBits]; }

    /// Corpus::edge if there is no such step.
    std::uint32_t target(std::uint64_t key) const
    {
        const auto found = mayHave(key) ? targets.find(key) : targets.end();
        return found == targets.end() ? Corpus::edge : found->second;
    }

    tsl::robin_map<std::uint64_t, std::uint32_t, Hash> targets;
    /// Most pairs of words are no phrase, and this tells so from the processor's cache.
    static constexpr std::size_t filterBits = 1 << 20;
    std::bitset<filterBits> mayExist;
};

Matcher::Matcher(const MergedThesaurus& merged, const Corpus& corpus, const ScoringOptions& options,
                 const Progress& progress, std::span<const Entry> wanted)
    : m_merged(merged), m_text(merged, corpus, options, progress),
      m_steps(std::make_unique<Steps>()), m_nodes(m_text.formCount())
{
    std::vector<Adjacency::Pair> entriesAt;
    for (const MergedThesaurus::Spelling& spelling : merged.spellings) {
        progress.throwIfCancelled();
        if (!wanted.empty() && std::ranges::count(wanted, spelling.entry) == 0) {
            continue;
        }
        if (const auto node = addPhrase(merged.phrases[spelling.phrase])) {
            entriesAt.emplace_back(*node, spelling.entry);
        }
    }
    m_entriesAt = Adjacency(static_cast<std::uint32_t>(m_nodes.size()), entriesAt);
    for (const auto& [node, entry] : entriesAt) {
        if (m_entriesAt[node].size() == 1 && merged.parts[entry] == PartOfSpeech::Unknown) {
            m_nodes[node].soleEntry = entry;
        } else {
            m_nodes[node].hasOtherEntries = true;
        }
    }
}

Matcher::~Matcher() = default;

/// Returns the phrase's node, or nothing if the corpus lacks one of its words.
std::optional<std::uint32_t> Matcher::addPhrase(std::string_view phrase)
{
    std::optional<std::uint32_t> node;
    m_longestPhrase = std::max<std::size_t>(m_longestPhrase, std::ranges::count(phrase, ' ') + 1);
    while (!phrase.empty()) {
        const auto form = m_text.findForm(takeUntil(phrase, ' '));
        if (!form) {
            return std::nullopt;
        }
        if (!node) {
            node = form;
            continue;
        }
        m_nodes[*node].hasSteps = true;
        const auto [step, isNew] = m_steps->targets.try_emplace(
            Steps::key(*node, *form), static_cast<std::uint32_t>(m_nodes.size()));
        if (isNew) {
            m_steps->mayExist.set(Steps::Hash()(step->first) % Steps::filterBits);
            m_nodes.emplace_back();
        }
        node = step->second;
    }
    return node;
}

/// A phrase has the part of speech of any of its words: "give up" is tagged as verb and particle.
bool Matcher::fitsTags(Entry entry, std::size_t begin, std::size_t end) const
{
    const PartOfSpeech part = m_merged.parts[entry];
    return part == PartOfSpeech::Unknown ||
           std::ranges::count(m_text.tags().subspan(begin, end - begin), part) > 0;
}

inline void Matcher::findAt(const Piece& forms, std::size_t first,
                            std::vector<Mention>& mentions) const
{
    std::uint32_t place = forms[first];
    // One test in place of three, since the processor cannot foresee any of them.
    const Node word = m_nodes[place];
    const Symbol after = forms[first + 1];
    const int mayGoOn = int{word.hasSteps} & int{m_steps->mayHave(Steps::key(place, after))};
    if ((mayGoOn | int{word.hasOtherEntries}) == 0) {
        if (word.soleEntry != Node::none) {
            mentions.push_back({word.soleEntry, first, first + 1, forms[first - 1], after});
        }
        return;
    }
    // A concept's name and a longer synonym of it, in one place, are one mention.
    const auto add = [&, earlier = mentions.size()](Entry entry, std::size_t end) {
        if (std::ranges::count(std::span(mentions).subspan(earlier), entry, &Mention::entry) == 0) {
            mentions.push_back({entry, first, end, forms[first - 1], forms[end]});
        }
    };
    // The last token is an edge, which starts no phrase and continues none.
    for (std::size_t last = first + 1; place != Corpus::edge; ++last) {
        const Node node = m_nodes[place];
        if (node.soleEntry != Node::none) {
            add(node.soleEntry, last);
        }
        for (const Entry entry :
             node.hasOtherEntries ? m_entriesAt[place] : std::span<const Entry>()) {
            if (fitsTags(entry, first, last)) {
                add(entry, last);
            }
        }
        place = node.hasSteps ? m_steps->target(Steps::key(place, forms[last])) : Corpus::edge;
    }
}

void Matcher::find(std::size_t begin, std::size_t end, std::vector<Mention>& mentions) const
{
    mentions.clear();
    const Piece forms{m_text.tokens()};
    for (std::size_t first = begin; first < end; ++first) {
        findAt(forms, first, mentions);
    }
}

void Matcher::findInPiece(std::size_t begin, std::size_t end, Symbol firstBefore, Symbol endBefore,
                          std::vector<Symbol>& room, std::vector<Mention>& mentions) const
{
    mentions.clear();
    m_text.read(begin - 1, std::min(end + m_longestPhrase, m_text.size()), room);
    const Piece forms{room, begin - 1};
    end = std::min(end, m_text.size() - 1);
    for (std::size_t first = begin; first < end; ++first) {
        if (forms[first - 1] - firstBefore < endBefore - firstBefore) {
            findAt(forms, first, mentions);
        }
    }
}

} // namespace termfield
