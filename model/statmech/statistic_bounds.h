// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/subtree_tester.h"

#include <array>
#include <optional>

namespace termfield {

/// Upper bounds on the subtrees' statistics, kept up to date at far less cost than the tests.
/// Twice the gain in log-likelihood is a sum over terms, and concave in the shift. So its sums at a
/// few shifts can be corrected term by term, and their chords bound its maximum.
class StatisticBounds
{
public:
    StatisticBounds(const Dag& dag, SubtreeTester& tester, const Progress& progress);

    /// Corrects the bounds after the tester has shifted these terms.
    void update(std::span<const Node> nodes, const Progress& progress);
    /// A subtree's bound; infinite if its test is as quick, or if its best shift is far out.
    double of(Node node) const;

private:
    static constexpr std::array shifts{-1.5, -0.5, -0.15, -0.04, 0.0, 0.04, 0.15, 0.5, 1.5};
    static constexpr std::size_t smallestBounded = 32;
    using Gains = std::array<double, shifts.size()>;

    /// A Clan is the terms that lie in just the same bounded subtrees. Their changes are added up
    /// first, and so reach those subtrees as one.
    struct Clan {
        Gains change{};
        bool hasChanged = false;
    };

    void formClans(const Dag& dag, const Progress& progress);
    const Gains& presentGainsOf(Node node);

    SubtreeTester& m_tester;
    std::vector<std::optional<Gains>> m_ofCohort;
    std::vector<std::uint32_t> m_summedCohort; ///< By node: the cohort that the sums have it in.
    std::vector<std::uint32_t> m_placeOf;      ///< By node, in m_ofSubtree; 0 for a small subtree.
    std::vector<Gains> m_ofSubtree;
    std::vector<std::uint32_t> m_clanOf; ///< By node.
    std::vector<Clan> m_clans;
    Adjacency m_placesOfClan;
};

} // namespace termfield
