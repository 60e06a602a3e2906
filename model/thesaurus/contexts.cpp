// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/contexts.h"

#include "model/support/parallel.h"
#include "model/support/runs.h"
#include "model/thesaurus/pair_finder.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

namespace termfield {
namespace {

/// A ContextWeigher counts the pairs in some contexts, with tallies of its own.
class ContextWeigher
{
public:
    ContextWeigher(const MergedThesaurus& merged, const Progress& progress)
        : m_progress(progress), m_pairs(merged)
    {
    }

    /// The fillers that follow one word.
    void addContexts(std::span<Filler> fillers)
    {
        const auto key = [](const Filler& filler) {
            return (std::uint64_t{filler.after} << 32) | filler.entry;
        };
        boost::sort::pdqsort_branchless(
            fillers.begin(), fillers.end(),
            [key](const Filler& a, const Filler& b) { return key(a) < key(b); });
        forEachRun(fillers, &Filler::after, [this](std::span<Filler> context) {
            if (context.front().entry != context.back().entry) {
                addContext(context);
            }
        });
    }

    CorpusCounts finish() && { return std::move(m_counts); }

private:
    struct Cell {
        std::span<const Filler> fillers;
        std::optional<Tallies::Index> tally;
    };

    /// Only what some pair needs is tallied.
    Tallies::Index tallyOf(Cell& cell)
    {
        if (!cell.tally) {
            m_units.resize(cell.fillers.size());
            std::ranges::transform(cell.fillers, m_units.begin(), &Filler::unit);
            boost::sort::pdqsort_branchless(m_units.begin(), m_units.end());
            cell.tally = m_counts.tallies.begin();
            for (const std::uint32_t unit : m_units) {
                m_counts.tallies.count(unit);
            }
        }
        return *cell.tally;
    }

    void addContext(std::span<const Filler> context)
    {
        m_progress.throwIfCancelled();
        m_entries.clear();
        m_cells.clear();
        forEachRun(context, &Filler::entry, [this](std::span<const Filler> cell) {
            m_entries.push_back(cell.front().entry);
            m_cells.push_back({cell, {}});
        });
        Cell whole{context, {}};
        m_pairs.forEachPairAmong(m_entries, [&](PairIndex pair, auto headword, auto synonym) {
            m_counts.terms.push_back(
                {pair, tallyOf(m_cells[headword]), tallyOf(m_cells[synonym]), tallyOf(whole)});
        });
    }

    const Progress& m_progress;
    PairFinder m_pairs;
    CorpusCounts m_counts;
    std::vector<Entry> m_entries;
    std::vector<Cell> m_cells;
    std::vector<std::uint32_t> m_units;
};

std::size_t fillersOf(const std::vector<FillersByWord>& stretches, std::size_t word)
{
    std::size_t count = 0;
    for (const FillersByWord& stretch : stretches) {
        count += stretch[word].size();
    }
    return count;
}

/// Where each slice of the words begins, and where the last ends, so that the work is about even.
std::vector<std::size_t> sliceBounds(const std::vector<FillersByWord>& stretches)
{
    constexpr std::size_t slices = 16;
    std::vector<std::size_t> upTo(stretches.front().size());
    for (std::size_t word = 0; word < upTo.size(); ++word) {
        upTo[word] = fillersOf(stretches, word);
    }
    std::partial_sum(upTo.begin(), upTo.end(), upTo.begin());
    std::vector<std::size_t> bounds(slices + 1, upTo.size());
    for (std::size_t slice = 0; slice < slices; ++slice) {
        bounds[slice] = std::ranges::lower_bound(upTo, slice * upTo.back() / slices) - upTo.begin();
    }
    bounds.erase(std::ranges::unique(bounds).begin(), bounds.end());
    return bounds;
}

} // namespace

void weighByContext(CorpusCounts& corpusCounts, const MergedThesaurus& merged,
                    std::vector<FillersByWord> stretches, unsigned threads,
                    const Progress& progress)
{
    const std::vector<std::size_t> bounds = sliceBounds(stretches);
    std::vector<CorpusCounts> slices(bounds.size() - 1);
    std::atomic<std::size_t> done = 0;
    parallelFor(slices.size(), threads, [&](std::size_t slice) {
        ContextWeigher weigher(merged, progress);
        std::vector<Filler> fillers;
        for (std::size_t word = bounds[slice]; word < bounds[slice + 1]; ++word) {
            progress.throwIfCancelled();
            fillers.clear();
            // The commonest word has a tenth of all, so the copy must not grow in steps.
            fillers.reserve(fillersOf(stretches, word));
            for (FillersByWord& stretch : stretches) {
                const std::vector<Filler> taken = std::exchange(stretch[word], {});
                fillers.insert(fillers.end(), taken.begin(), taken.end());
            }
            weigher.addContexts(fillers);
        }
        slices[slice] = std::move(weigher).finish();
        progress.report(static_cast<double>(++done) / static_cast<double>(slices.size()));
    });

    std::size_t terms = corpusCounts.terms.size();
    for (const CorpusCounts& slice : slices) {
        terms += slice.terms.size();
    }
    corpusCounts.terms.reserve(terms);
    // In the order of the words, so that the sums are rounded alike on any number of threads.
    for (CorpusCounts& slice : slices) {
        progress.throwIfCancelled();
        const CorpusCounts taken = std::exchange(slice, {});
        const Tallies::Index first = corpusCounts.tallies.append(taken.tallies);
        for (const auto& [pair, a, b, c] : taken.terms) {
            corpusCounts.terms.push_back({pair, first + a, first + b, first + c});
        }
    }
}

} // namespace termfield
