// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/excerpt.h"

#include <algorithm>
#include <numeric>

namespace termfield {
namespace {

/// Centres each term over the leaves that stand under it, by its first parent.
void placeTerms(std::vector<Excerpt::Place>& places)
{
    std::vector<double> widths(places.size());
    for (std::size_t term = places.size(); term-- > 0;) {
        widths[term] = std::max(widths[term], 1.0);
        if (!places[term].parents.empty()) {
            widths[places[term].parents.front()] += widths[term];
        }
    }
    std::vector<double> filled(places.size());
    double filledByRoots = 0;
    for (std::size_t term = 0; term < places.size(); ++term) {
        double& left =
            places[term].parents.empty() ? filledByRoots : filled[places[term].parents.front()];
        filled[term] = left;
        places[term].x = left + widths[term] / 2;
        left += widths[term];
    }
}

} // namespace

Excerpt excerptOf(const SimulationLattice& lattice)
{
    const Dag& dag = *lattice.dag;
    Excerpt excerpt;
    excerpt.terms.resize(dag.size());
    std::iota(excerpt.terms.begin(), excerpt.terms.end(), 0);
    std::ranges::stable_sort(excerpt.terms, {}, [&](Node node) { return dag.depth(node); });
    excerpt.terms.resize(std::min(excerpt.terms.size(), Excerpt::maxTerms));
    for (const Node node : excerpt.terms) {
        Excerpt::Place& place = excerpt.places.emplace_back();
        place.depth = dag.depth(node);
        for (const Node parent : dag.parents(node)) {
            place.parents.push_back(std::ranges::find(excerpt.terms, parent) -
                                    excerpt.terms.begin());
        }
    }
    placeTerms(excerpt.places);

    const std::size_t rows = std::min(lattice.objects(), Excerpt::maxObjects);
    for (std::size_t row = 0; row < rows; ++row) {
        excerpt.objects.push_back((2 * row + 1) * lattice.objects() / (2 * rows));
    }
    return excerpt;
}

} // namespace termfield
