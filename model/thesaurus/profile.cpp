// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/profile.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace termfield {
namespace {

/// From counts in Word::count and raw weights in Pair::p.
void normalise(const MergedThesaurus& merged, Profile& profile)
{
    double total = 0;
    for (const Profile::Word& word : profile.words) {
        total += merged.headwordOf[word.entry] != 0 ? word.count : 0;
    }
    auto pair = profile.pairs.begin();
    for (Profile::Word& word : profile.words) {
        word.f = merged.headwordOf[word.entry] != 0 ? word.count / total : 0;
        double sum = 0;
        auto end = pair;
        for (; end != profile.pairs.end() && end->headword == word.entry; ++end) {
            sum += end->p;
        }
        for (; pair != end; ++pair) {
            pair->p /= sum;
            pair->weight = word.f * pair->p;
        }
    }
}

Profile::Pair weighed(const MergedThesaurus& merged, PairIndex pair, double weight)
{
    return {pair, merged.pairs[pair].headword, merged.pairs[pair].flags, weight, 0};
}

std::optional<Entry> entryForPart(const MergedThesaurus& merged, std::span<const Entry> entries,
                                  PartOfSpeech part)
{
    for (const Entry entry : entries) {
        if (merged.parts[entry] == PartOfSpeech::Unknown || merged.parts[entry] == part) {
            return entry;
        }
    }
    return std::nullopt;
}

} // namespace

Profile::Word Profile::word(Entry entry) const
{
    const auto found = std::ranges::lower_bound(words, entry, {}, &Word::entry);
    return found != words.end() && found->entry == entry ? *found : Word{entry};
}

std::span<const Profile::Pair> Profile::pairsOf(Entry headword) const
{
    return std::ranges::equal_range(pairs, headword, {}, &Pair::headword);
}

const Profile::Pair* Profile::find(PairIndex pair) const
{
    const auto found = std::ranges::lower_bound(pairs, pair, {}, &Pair::pair);
    return found != pairs.end() && found->pair == pair ? &*found : nullptr;
}

double Profile::ceiling() const
{
    double sum = 0;
    for (const Pair& pair : pairs) {
        sum += pair.weight;
    }
    return sum;
}

double Profile::entropy() const
{
    double sum = 0;
    for (const Pair& pair : pairs) {
        sum -= pair.weight * std::log2(pair.p);
    }
    return sum;
}

Profile profileOf(const MergedThesaurus& merged, const CorpusCounts& corpusCounts,
                  std::span<const std::uint32_t> multiplicities, const Progress& progress)
{
    const std::vector<double> totals = corpusCounts.tallies.totals(multiplicities, progress);
    Profile profile;
    for (std::size_t tally = 0; tally < corpusCounts.entries.size(); ++tally) {
        if (totals[tally] > 0) {
            profile.words.push_back({corpusCounts.entries[tally], totals[tally]});
        }
    }
    for (std::size_t step = 0; const CorpusCounts::Term& term : corpusCounts.terms) {
        progress.throwIfCancelled(step++);
        const double product = totals[term.a] * totals[term.b];
        if (product == 0) {
            continue;
        }
        if (profile.pairs.empty() || profile.pairs.back().pair != term.pair) {
            profile.pairs.push_back(weighed(merged, term.pair, 0));
        }
        profile.pairs.back().p += product / totals[term.c];
    }
    normalise(merged, profile);
    return profile;
}

ImportedProfile importProfile(const MergedThesaurus& merged, const Corpus& table,
                              const ScoringOptions& options)
{
    const Adjacency entriesOf = Adjacency::collect(merged.phrases.size(), [&](const auto& add) {
        for (const MergedThesaurus::Spelling& spelling : merged.spellings) {
            add(spelling.phrase, spelling.entry);
        }
    });
    WordForms forms(options.stopWords, options.stemming);
    const auto entryOf = [&](const std::string& text, PartOfSpeech part) {
        const auto phrase = merged.phrases.find(phraseOf(text, forms));
        return phrase ? entryForPart(merged, entriesOf[*phrase], part) : std::nullopt;
    };

    // Several of the table's headwords can be one entry. Their f add up, and weigh their p.
    ImportedProfile result;
    std::set<std::pair<std::string_view, PartOfSpeech>> counted;
    std::map<Entry, double> counts;
    std::map<PairIndex, double> weights;
    for (const ImportedWeight& row : table.importedWeights) {
        const auto headword = entryOf(row.headword, row.part);
        const auto synonym = entryOf(row.synonym, row.part);
        const auto pair = headword && synonym ? merged.findPair(*headword, *synonym) : std::nullopt;
        const bool isHeadword = headword && merged.headwordOf[*headword] != 0;
        if (isHeadword && row.f > 0 && counted.emplace(row.headword, row.part).second) {
            counts[*headword] += row.f;
        }
        if (pair && row.f * row.p > 0) {
            weights[*pair] += row.f * row.p;
        }
        result.rowsOutside += isHeadword && (pair || row.synonym.empty()) ? 0 : 1;
    }
    for (const auto& [entry, count] : counts) {
        result.profile.words.push_back({entry, count});
    }
    for (const auto& [pair, weight] : weights) {
        result.profile.pairs.push_back(weighed(merged, pair, weight));
    }
    normalise(merged, result.profile);
    return result;
}

} // namespace termfield
