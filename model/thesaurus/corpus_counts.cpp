// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/corpus_counts.h"

#include "model/support/parallel.h"
#include "model/support/runs.h"
#include "model/thesaurus/contexts.h"
#include "model/thesaurus/matcher.h"
#include "model/thesaurus/pair_finder.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace termfield {
namespace {

/// Where each unit begins in the tokens, and where the last ends.
std::vector<std::size_t> unitBounds(const Corpus& corpus, const TokenStream& text)
{
    std::vector<std::size_t> bounds;
    if (corpus.documents.size() >= CorpusCounts::minDocuments) {
        for (const Corpus::Document& document : corpus.documents) {
            bounds.push_back(text.fromCorpus(document.firstToken));
        }
    } else {
        std::size_t token = 0;
        for (std::size_t passage = 0; passage < CorpusCounts::passages; ++passage) {
            token = std::max(token, passage * text.size() / CorpusCounts::passages);
            while (corpus.tokens[text.toCorpus(token)] != Corpus::edge) {
                ++token;
            }
            bounds.push_back(token + 1);
        }
    }
    bounds.push_back(text.size());
    bounds.erase(std::ranges::unique(bounds).begin(), bounds.end());
    return bounds;
}

/// How often an entry occurs in one unit of text.
struct UnitCount {
    Entry entry = 0;
    std::uint32_t unit = 0;
    std::uint32_t count = 0;
};

class CorpusCounter
{
public:
    CorpusCounter(const MergedThesaurus& merged, const Corpus& corpus,
                  const ScoringOptions& options, std::size_t mostFillers, const Progress& progress)
        : m_merged(merged), m_matcher(merged, corpus, options, progress), m_text(m_matcher.text()),
          m_bounds(unitBounds(corpus, m_matcher.text())), m_threads(options.threads),
          m_mostFillers(mostFillers)
    {
        m_counts.units = m_bounds.size() - 1;
        // Each stretch needs room for every word, so a small corpus is left whole.
        constexpr std::size_t mostStretches = 4;
        constexpr std::size_t leastTokens = 1 << 16;
        m_stretches = std::min<std::size_t>(
            {mostStretches, threadCount(m_threads), 1 + m_text.size() / leastTokens});
    }

    CorpusCounts count(Estimator estimator, const Progress& progress) &&
    {
        // Passes would find every mention twice, which a text of middling size is spared.
        const bool keepsContexts =
            estimator == Estimator::Context && m_text.size() <= 4 * m_mostFillers;
        auto fillers = countEntries(keepsContexts, progress.part(0, 0.5));
        switch (estimator) {
        case Estimator::Context:
            keepsContexts ? weighByContext(m_counts, m_merged, std::move(fillers), m_threads,
                                           progress.part(0.5, 1))
                          : weighByContextInPasses(progress.part(0.5, 1));
            break;
        case Estimator::Frequency:
            weighByFrequency(progress);
            break;
        case Estimator::Relations:
            weighBySentences(progress.part(0.5, 1));
            break;
        }
        sortTermsByPair(progress);
        return std::move(m_counts);
    }

private:
    /// Counts the mentions, and can keep their contexts, since finding them is most of the work.
    std::vector<FillersByWord> countEntries(bool keepsContexts, const Progress& progress)
    {
        std::vector<std::vector<UnitCount>> counts(m_stretches);
        std::vector<FillersByWord> fillers(m_stretches);
        parallelFor(m_stretches, m_threads, [&](std::size_t stretch) {
            fillers[stretch].resize(keepsContexts ? m_text.formCount() : 0);
            counts[stretch] = countInUnits(stretch, fillers[stretch], progress);
        });
        tallyEntries(counts, progress);
        return fillers;
    }

    /// The contexts of a large text would take three times its own memory. So each pass gathers
    /// those after some of the words, in the words' order, which keeps the rounding of the sums.
    void weighByContextInPasses(const Progress& progress)
    {
        constexpr std::size_t piece = 1 << 16;
        std::vector<std::size_t> uses(m_text.formCount());
        std::vector<Symbol> forms;
        for (std::size_t begin = 0; begin < m_text.size(); begin += piece) {
            progress.throwIfCancelled();
            m_text.read(begin, std::min(begin + piece, m_text.size()), forms);
            std::ranges::for_each(forms, [&](Symbol form) { ++uses[form]; });
        }
        double done = 0;
        for (Symbol first = 0, end = 0; first < uses.size(); first = end) {
            std::size_t tokens = uses[end++];
            while (end < uses.size() && tokens + uses[end] <= m_mostFillers) {
                tokens += uses[end++];
            }
            const double share = static_cast<double>(tokens) / static_cast<double>(m_text.size());
            const Progress pass = progress.part(done, done + share);
            done += share;
            weighByContext(m_counts, m_merged, fillersAfter(first, end, pass.part(0, 0.5)),
                           m_threads, pass.part(0.5, 1));
        }
    }

    std::vector<FillersByWord> fillersAfter(Symbol first, Symbol end,
                                            const Progress& progress) const
    {
        std::vector<FillersByWord> fillers(m_stretches, FillersByWord(end - first));
        parallelFor(m_stretches, m_threads, [&](std::size_t stretch) {
            forEachPiece(stretch, first, end, progress,
                         [&](std::span<const Mention> mentions, std::uint32_t unit) {
                             for (const Mention& mention : mentions) {
                                 fillers[stretch][mention.before - first].push_back(
                                     {mention.after, mention.entry, unit});
                             }
                         });
        });
        return fillers;
    }

    /// n(j) n(i) / n(i): the count of the synonym, as long as the headword occurs.
    void weighByFrequency(const Progress& progress)
    {
        PairFinder(m_merged).forEachPairAmong(
            m_counts.entries, [&](PairIndex pair, auto headword, auto synonym) {
                progress.throwIfCancelled(m_counts.terms.size());
                m_counts.terms.push_back({pair, synonym, headword, headword});
            });
    }

    void weighBySentences(const Progress& progress)
    {
        std::vector<std::pair<PairIndex, std::uint32_t>> found;
        std::vector<Entry> entries;
        PairFinder pairs(m_merged);
        forEachSentence(progress, [&](std::span<const Mention> mentions, std::uint32_t unit) {
            entries.resize(mentions.size());
            std::ranges::transform(mentions, entries.begin(), &Mention::entry);
            std::ranges::sort(entries);
            entries.erase(std::ranges::unique(entries).begin(), entries.end());
            pairs.forEachPairAmong(
                entries, [&](PairIndex pair, auto, auto) { found.emplace_back(pair, unit); });
        });
        std::ranges::sort(found, progress.cancellable());
        forEachRun(std::span(found), &decltype(found)::value_type::first, [this](auto sentences) {
            const Tallies::Index tally = m_counts.tallies.begin();
            for (const auto& [pair, unit] : sentences) {
                m_counts.tallies.count(unit);
            }
            m_counts.terms.push_back({sentences.front().first, tally, tally, tally});
        });
    }

    void sortTermsByPair(const Progress& progress)
    {
        // A counting sort, which keeps the order of a pair's terms and so the rounding of their
        // sum.
        std::vector<std::size_t> next(m_merged.pairs.size() + 1);
        for (std::size_t step = 0; const CorpusCounts::Term& term : m_counts.terms) {
            progress.throwIfCancelled(step++);
            ++next[term.pair + 1];
        }
        std::partial_sum(next.begin(), next.end(), next.begin());
        std::vector<CorpusCounts::Term> sorted(m_counts.terms.size());
        for (std::size_t step = 0; const CorpusCounts::Term& term : m_counts.terms) {
            progress.throwIfCancelled(step++);
            sorted[next[term.pair]++] = term;
        }
        m_counts.terms = std::move(sorted);
    }

    template <typename Visit>
    void forEachSentence(const Progress& progress, const Visit& visit) const
    {
        const std::span<const Symbol> tokens = m_text.tokens();
        std::vector<Mention> mentions;
        for (std::uint32_t unit = 0; unit < m_counts.units; ++unit) {
            for (std::size_t begin = m_bounds[unit]; begin < m_bounds[unit + 1];) {
                progress.report(static_cast<double>(begin) / static_cast<double>(tokens.size()));
                const auto rest = tokens.subspan(begin);
                const std::size_t end =
                    begin + (std::ranges::find(rest, Corpus::edge) - rest.begin());
                m_matcher.find(begin, end, mentions);
                visit(mentions, unit);
                begin = end + 1;
            }
        }
    }

    /// Visits one stretch's mentions after the forms in [first, end), a few thousand at a time.
    template <typename Visit>
    void forEachPiece(std::size_t stretch, Symbol first, Symbol end, const Progress& progress,
                      const Visit& visit) const
    {
        constexpr std::size_t piece = 4096;
        const auto firstUnit = [this](std::size_t index) {
            const std::size_t token = index * m_text.size() / m_stretches;
            return static_cast<std::uint32_t>(std::ranges::lower_bound(m_bounds, token) -
                                              m_bounds.begin());
        };
        const std::uint32_t endUnit = firstUnit(stretch + 1);
        // The stretches keep pace, so the first speaks for all.
        const Progress own = stretch == 0 ? progress : progress.silenced();
        std::vector<Symbol> room;
        std::vector<Mention> mentions;
        for (std::uint32_t unit = firstUnit(stretch); unit < endUnit; ++unit) {
            for (std::size_t begin = m_bounds[unit]; begin < m_bounds[unit + 1]; begin += piece) {
                own.report(static_cast<double>(begin) / static_cast<double>(m_bounds[endUnit]));
                m_matcher.findInPiece(begin, std::min(begin + piece, m_bounds[unit + 1]), first,
                                      end, room, mentions);
                visit(mentions, unit);
            }
        }
    }

    /// Also adds to `fillers`, unless that is empty.
    std::vector<UnitCount> countInUnits(std::size_t stretch, FillersByWord& fillers,
                                        const Progress& progress) const
    {
        std::vector<UnitCount> found;
        std::vector<std::uint32_t> counts(m_merged.entryCount());
        std::size_t closed = 0;
        const auto closeUnit = [&] {
            for (; closed < found.size(); ++closed) {
                found[closed].count = std::exchange(counts[found[closed].entry], 0);
            }
        };
        forEachPiece(stretch, 0, m_text.formCount(), progress,
                     [&](std::span<const Mention> mentions, std::uint32_t unit) {
                         if (!found.empty() && found.back().unit != unit) {
                             closeUnit();
                         }
                         for (const Mention& mention : mentions) {
                             if (counts[mention.entry]++ == 0) {
                                 found.push_back({mention.entry, unit});
                             }
                             if (!fillers.empty()) {
                                 fillers[mention.before].push_back(
                                     {mention.after, mention.entry, unit});
                             }
                         }
                     });
        closeUnit();
        return found;
    }

    void tallyEntries(const std::vector<std::vector<UnitCount>>& stretches,
                      const Progress& progress)
    {
        // An entry's row has each of its units, followed by the count there.
        const Adjacency rows = Adjacency::collect(m_merged.entryCount(), [&](const auto& add) {
            for (const std::vector<UnitCount>& stretch : stretches) {
                progress.throwIfCancelled();
                for (const auto& [entry, unit, count] : stretch) {
                    add(entry, unit);
                    add(entry, count);
                }
            }
        });
        for (Entry entry = 0; entry < rows.size(); ++entry) {
            progress.throwIfCancelled();
            const auto row = rows[entry];
            if (!row.empty()) {
                m_counts.entries.push_back(entry);
                m_counts.tallies.begin();
            }
            for (std::size_t place = 0; place < row.size(); place += 2) {
                m_counts.tallies.count(row[place], row[place + 1]);
            }
        }
    }

    const MergedThesaurus& m_merged;
    Matcher m_matcher;
    const TokenStream& m_text;
    std::vector<std::size_t> m_bounds;
    unsigned m_threads;
    std::size_t m_mostFillers;
    std::size_t m_stretches = 1; ///< The parts of the text that are scanned side by side.
    CorpusCounts m_counts;
};

} // namespace

Tallies::Index Tallies::begin()
{
    m_starts.push_back(m_parts.size());
    return static_cast<Index>(m_starts.size() - 1);
}

void Tallies::count(std::uint32_t unit, std::uint32_t times)
{
    if (m_parts.size() == m_starts.back() || m_parts.back().unit != unit) {
        m_parts.push_back({unit, 0});
    }
    m_parts.back().count += times;
}

Tallies::Index Tallies::append(const Tallies& others)
{
    const auto first = static_cast<Index>(m_starts.size());
    for (const std::size_t start : others.m_starts) {
        m_starts.push_back(m_parts.size() + start);
    }
    m_parts.insert(m_parts.end(), others.m_parts.begin(), others.m_parts.end());
    return first;
}

std::vector<double> Tallies::totals(std::span<const std::uint32_t> multiplicities,
                                    const Progress& progress) const
{
    std::vector<double> sums(m_starts.size());
    for (std::size_t tally = 0; tally < m_starts.size(); ++tally) {
        progress.throwIfCancelled(tally);
        const std::size_t end = tally + 1 < m_starts.size() ? m_starts[tally + 1] : m_parts.size();
        std::uint64_t sum = 0;
        for (std::size_t part = m_starts[tally]; part < end; ++part) {
            sum += std::uint64_t{m_parts[part].count} * multiplicities[m_parts[part].unit];
        }
        sums[tally] = static_cast<double>(sum);
    }
    return sums;
}

CorpusCounts countCorpus(const MergedThesaurus& merged, const Corpus& corpus,
                         const ScoringOptions& options, const Progress& progress,
                         std::size_t mostFillers)
{
    return CorpusCounter(merged, corpus, options, mostFillers, progress)
        .count(options.estimator, progress);
}

} // namespace termfield
