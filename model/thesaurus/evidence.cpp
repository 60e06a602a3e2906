// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/evidence.h"

#include "model/support/visit_marks.h"
#include "model/thesaurus/matcher.h"

#include <algorithm>

namespace termfield {
namespace {

/// Where each unit begins in the tokens, and where the last ends.
std::vector<std::size_t> unitBounds(const Corpus& corpus)
{
    std::vector<std::size_t> bounds;
    if (corpus.documents.size() >= Evidence::minDocuments) {
        for (const Corpus::Document& document : corpus.documents) {
            bounds.push_back(document.firstToken);
        }
    } else {
        for (std::size_t passage = 0; passage < Evidence::passages; ++passage) {
            std::size_t token = passage * corpus.tokens.size() / Evidence::passages;
            while (corpus.tokens[token] != Corpus::edge) {
                ++token;
            }
            bounds.push_back(token + 1);
        }
    }
    bounds.push_back(corpus.tokens.size());
    bounds.erase(std::ranges::unique(bounds).begin(), bounds.end());
    return bounds;
}

/// Calls visit(run) for each run of neighbours with the same key.
template <typename Item, typename Key, typename Visit>
void forEachRun(std::span<Item> items, const Key& key, const Visit& visit)
{
    while (!items.empty()) {
        std::size_t length = 1;
        while (length < items.size() &&
               std::invoke(key, items[length]) == std::invoke(key, items.front())) {
            ++length;
        }
        visit(items.first(length));
        items = items.subspan(length);
    }
}

class Gatherer
{
public:
    Gatherer(const LineUp& lineUp, const Corpus& corpus, const ScoringOptions& options)
        : m_lineUp(lineUp), m_corpus(corpus), m_matcher(lineUp, corpus, options),
          m_bounds(unitBounds(corpus)), m_together(lineUp.entryCount()),
          m_placeOf(lineUp.entryCount())
    {
        m_evidence.units = m_bounds.size() - 1;
    }

    /// Finding the mentions is most of the work, so their contexts can be kept in the same pass.
    void countEntries(bool keepsContexts, const Progress& progress)
    {
        // For each entry, its units with their counts.
        std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> unitsOf(
            m_lineUp.entryCount());
        std::vector<std::uint32_t> counts(m_lineUp.entryCount());
        std::vector<Entry> inUnit;
        std::uint32_t openUnit = 0;
        const auto closeUnit = [&] {
            for (const Entry entry : std::exchange(inUnit, {})) {
                unitsOf[entry].emplace_back(openUnit, std::exchange(counts[entry], 0));
            }
        };
        m_byWordBefore.resize(keepsContexts ? m_matcher.formCount() : 0);
        forEachSentence(progress, [&](std::span<const Mention> mentions, std::uint32_t unit) {
            if (unit != openUnit) {
                closeUnit();
                openUnit = unit;
            }
            for (const Mention& mention : mentions) {
                if (counts[mention.entry]++ == 0) {
                    inUnit.push_back(mention.entry);
                }
                if (keepsContexts) {
                    m_byWordBefore[mention.before].push_back({mention.after, mention.entry, unit});
                }
            }
        });
        closeUnit();
        for (Entry entry = 0; entry < unitsOf.size(); ++entry) {
            if (!unitsOf[entry].empty()) {
                m_evidence.entries.push_back(entry);
                m_evidence.tallies.begin();
            }
            for (const auto& [unit, count] : unitsOf[entry]) {
                m_evidence.tallies.count(unit, count);
            }
        }
    }

    /// n(j) n(i) / n(i): the count of the synonym, as long as the headword occurs.
    void weighByFrequency()
    {
        forEachPairAmong(m_evidence.entries, [this](PairIndex pair, auto headword, auto synonym) {
            m_evidence.terms.push_back({pair, synonym, headword, headword});
        });
    }

    /// The sum over contexts of n(i, c) n(j, c) / n(c).
    void weighByContext(const Progress& progress)
    {
        for (double done = 0; std::vector<Filler>& fillers : m_byWordBefore) {
            progress.report(std::min(done / static_cast<double>(m_corpus.tokens.size()), 1.0));
            done += static_cast<double>(fillers.size());
            std::ranges::sort(fillers);
            forEachRun(std::span(fillers), &Filler::after,
                       [this](std::span<Filler> context) { addContext(context); });
            fillers = std::vector<Filler>(); // Unlike clear(), this frees the memory.
        }
    }

    void weighBySentences(const Progress& progress)
    {
        std::vector<std::pair<PairIndex, std::uint32_t>> found;
        std::vector<Entry> entries;
        forEachSentence(progress, [&](std::span<const Mention> mentions, std::uint32_t unit) {
            entries.resize(mentions.size());
            std::ranges::transform(mentions, entries.begin(), &Mention::entry);
            std::ranges::sort(entries);
            entries.erase(std::ranges::unique(entries).begin(), entries.end());
            forEachPairAmong(entries,
                             [&](PairIndex pair, auto, auto) { found.emplace_back(pair, unit); });
        });
        std::ranges::sort(found);
        forEachRun(std::span(found), &decltype(found)::value_type::first, [this](auto sentences) {
            const Tallies::Index tally = m_evidence.tallies.begin();
            for (const auto& [pair, unit] : sentences) {
                m_evidence.tallies.count(unit);
            }
            m_evidence.terms.push_back({sentences.front().first, tally, tally, tally});
        });
    }

    Evidence finish() &&
    {
        std::ranges::stable_sort(m_evidence.terms, {}, &Evidence::Term::pair);
        return std::move(m_evidence);
    }

private:
    /// An entry in the gap between two words.
    struct Filler {
        Symbol after = 0;
        Entry entry = 0;
        std::uint32_t unit = 0;

        auto operator<=>(const Filler&) const = default;
    };

    template <typename Visit>
    void forEachSentence(const Progress& progress, const Visit& visit) const
    {
        const auto& tokens = m_corpus.tokens;
        std::vector<Mention> mentions;
        for (std::uint32_t unit = 0; unit < m_evidence.units; ++unit) {
            for (std::size_t begin = m_bounds[unit]; begin < m_bounds[unit + 1];) {
                progress.report(static_cast<double>(begin) / static_cast<double>(tokens.size()));
                const std::size_t end =
                    std::find(tokens.begin() + begin, tokens.end(), Corpus::edge) - tokens.begin();
                m_matcher.find(begin, end, mentions);
                visit(mentions, unit);
                begin = end + 1;
            }
        }
    }

    /// Calls visit(pair, headword's place, synonym's place) for U's pairs among distinct entries.
    template <typename Visit>
    void forEachPairAmong(std::span<const Entry> entries, const Visit& visit)
    {
        m_together.clear();
        for (std::uint32_t place = 0; place < entries.size(); ++place) {
            m_together.insert(entries[place]);
            m_placeOf[entries[place]] = place;
        }
        for (std::uint32_t place = 0; place < entries.size(); ++place) {
            const auto pairs = m_lineUp.pairsOf(entries[place]);
            // Whichever is less work: a search for each entry, or a look at each synonym.
            constexpr std::size_t stepsOfSearch = 8;
            if (stepsOfSearch * entries.size() < pairs.size()) {
                for (std::uint32_t other = 0; other < entries.size(); ++other) {
                    if (const auto pair = m_lineUp.findPair(entries[place], entries[other])) {
                        visit(*pair, place, other);
                    }
                }
                continue;
            }
            for (const PairIndex pair : pairs) {
                if (const Entry synonym = m_lineUp.pairs[pair].synonym;
                    m_together.contains(synonym)) {
                    visit(pair, place, m_placeOf[synonym]);
                }
            }
        }
    }

    Tallies::Index tally(std::span<const Filler> fillers)
    {
        const Tallies::Index index = m_evidence.tallies.begin();
        for (const Filler& filler : fillers) {
            m_evidence.tallies.count(filler.unit);
        }
        return index;
    }

    void addContext(std::span<Filler> context)
    {
        if (context.front().entry == context.back().entry) {
            return;
        }
        std::vector<Entry> entries;
        std::vector<std::span<Filler>> cells;
        forEachRun(context, &Filler::entry, [&](std::span<Filler> cell) {
            entries.push_back(cell.front().entry);
            cells.push_back(cell);
        });
        // Only what some pair needs is tallied. The last cell is the whole context.
        cells.push_back(context);
        std::vector<std::optional<Tallies::Index>> tallies(cells.size());
        const auto tallyOf = [&](std::size_t cell) {
            if (!tallies[cell]) {
                tallies[cell] = tally(cells[cell]);
            }
            return *tallies[cell];
        };
        forEachPairAmong(entries, [&](PairIndex pair, auto headword, auto synonym) {
            m_evidence.terms.push_back(
                {pair, tallyOf(headword), tallyOf(synonym), tallyOf(entries.size())});
        });
    }

    const LineUp& m_lineUp;
    const Corpus& m_corpus;
    Matcher m_matcher;
    std::vector<std::size_t> m_bounds;
    VisitMarks m_together;
    std::vector<std::uint32_t> m_placeOf;
    std::vector<std::vector<Filler>> m_byWordBefore;
    Evidence m_evidence;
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

std::vector<double> Tallies::totals(std::span<const std::uint32_t> multiplicities) const
{
    std::vector<double> sums(m_starts.size());
    for (std::size_t tally = 0; tally < m_starts.size(); ++tally) {
        const std::size_t end = tally + 1 < m_starts.size() ? m_starts[tally + 1] : m_parts.size();
        std::uint64_t sum = 0;
        for (std::size_t part = m_starts[tally]; part < end; ++part) {
            sum += std::uint64_t{m_parts[part].count} * multiplicities[m_parts[part].unit];
        }
        sums[tally] = static_cast<double>(sum);
    }
    return sums;
}

Evidence gatherEvidence(const LineUp& lineUp, const Corpus& corpus, const ScoringOptions& options,
                        const Progress& progress)
{
    Gatherer gatherer(lineUp, corpus, options);
    gatherer.countEntries(options.estimator == Estimator::Context, progress.part(0, 0.5));
    switch (options.estimator) {
    case Estimator::Context:
        gatherer.weighByContext(progress.part(0.5, 1));
        break;
    case Estimator::Frequency:
        gatherer.weighByFrequency();
        break;
    case Estimator::Relations:
        gatherer.weighBySentences(progress.part(0.5, 1));
        break;
    }
    return std::move(gatherer).finish();
}

} // namespace termfield
