// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/lattice_gas.h"

namespace termfield {
namespace {

template <typename Visit>
void forEachNeighbour(const Dag& dag, Node term, const Visit& visit)
{
    std::ranges::for_each(dag.parents(term), visit);
    std::ranges::for_each(dag.children(term), visit);
}

} // namespace

LatticeGas::LatticeGas(std::shared_ptr<const SimulationLattice> lattice, GasFields fields,
                       std::uint64_t seed)
    : m_lattice(std::move(lattice)), m_fields(std::move(fields)),
      m_random(randomStream(seed, static_cast<std::uint64_t>(GasStream::Particles))),
      m_termsOfObject(m_lattice->objects()), m_validCounts(m_lattice->dag->size()),
      m_invalidCounts(m_lattice->dag->size()), m_pairCounts(m_lattice->dag->size()),
      m_isOccupied(m_lattice->dag->size()), m_isValid(m_lattice->dag->size())
{
}

void LatticeGas::setFields(GasFields fields)
{
    const bool forbids = std::isinf(fields.invalidLogOdds) && !std::isinf(m_fields.invalidLogOdds);
    m_fields = std::move(fields);
    if (forbids) {
        removeStrays();
    }
}

/// Goes through the valid cells only, since the others may hold a thousand times as many particles.
void LatticeGas::removeStrays()
{
    const Dag& dag = *m_lattice->dag;
    std::ranges::fill(m_invalidCounts, 0);
    m_occupiedEdges = 0;
    for (std::size_t object = 0; object < m_lattice->objects(); ++object) {
        const auto isFull = [&](Node term) { return isOccupied(object, term); };
        std::vector<Node> kept;
        for (const Node term : dag.lineage(m_lattice->leafOfObject[object])) {
            if (isFull(term)) {
                kept.push_back(term);
                m_occupiedEdges += std::ranges::count_if(dag.parents(term), isFull);
            }
        }
        std::ranges::sort(kept);
        m_termsOfObject[object] = std::move(kept);
    }
}

void LatticeGas::countPairs(std::size_t object, int change)
{
    for (const Node term : m_lattice->dag->lineage(m_lattice->leafOfObject[object])) {
        if (m_isOccupied[term] != 0 && !m_lattice->dag->parents(term).empty()) {
            m_pairCounts[term] += change * m_isOccupied[m_lattice->dag->parents(term).front()];
        }
    }
}

double LatticeGas::logOddsOf(bool isValid, Node term) const
{
    return isValid ? m_fields.logOdds[term] : m_fields.invalidLogOdds;
}

void LatticeGas::load(std::size_t object)
{
    for (const Node term : m_lattice->dag->lineage(m_lattice->leafOfObject[object])) {
        m_isValid[term] = 1;
    }
    m_filled = m_termsOfObject[object];
    for (const Node term : m_filled) {
        m_isOccupied[term] = 1;
    }
    countPairs(object, -1);
}

void LatticeGas::store(std::size_t object)
{
    countPairs(object, 1);
    std::vector<Node>& terms = m_termsOfObject[object];
    terms.clear();
    for (const Node term : m_filled) {
        if (std::exchange(m_isOccupied[term], 0) != 0) {
            terms.push_back(term);
        }
    }
    std::ranges::sort(terms);
    for (const Node term : m_lattice->dag->lineage(m_lattice->leafOfObject[object])) {
        m_isValid[term] = 0;
    }
}

int LatticeGas::occupiedNeighbours(Node term) const
{
    int count = 0;
    forEachNeighbour(*m_lattice->dag, term, [&](Node other) { count += m_isOccupied[other]; });
    return count;
}

void LatticeGas::set(Node term, bool isValid, bool occupied)
{
    if (occupied == (m_isOccupied[term] != 0)) {
        return;
    }
    const int change = occupied ? 1 : -1;
    (isValid ? m_validCounts : m_invalidCounts)[term] += change;
    m_occupiedEdges += static_cast<std::int64_t>(change) * occupiedNeighbours(term);
    m_isOccupied[term] = occupied ? 1 : 0;
    if (occupied) {
        m_filled.push_back(term);
    }
}

void LatticeGas::queueNeighbours(Node term)
{
    if (m_fields.coupling != 0 && !std::isinf(m_fields.invalidLogOdds)) {
        forEachNeighbour(*m_lattice->dag, term, [this](Node other) { m_queue.push(other); });
    }
}

/// The first cell from `from` on that fills if all are invalid and have no occupied neighbour.
std::size_t LatticeGas::nextStray(std::size_t from)
{
    const double terms = m_lattice->dag->size();
    if (std::isinf(m_fields.invalidLogOdds)) {
        return m_lattice->dag->size();
    }
    const double gap = -std::log(drawUniform(m_random)) / softplus(m_fields.invalidLogOdds);
    return from + static_cast<std::size_t>(std::min(gap, terms));
}

void LatticeGas::updateObject(std::size_t object)
{
    // Nearly all cells are invalid, empty and alone, and so have one and the same small chance.
    // Those are skipped over in geometric strides; only the others are queued and visited.
    load(object);
    for (const Node term : m_lattice->dag->lineage(m_lattice->leafOfObject[object])) {
        m_queue.push(term);
    }
    for (const Node term : m_termsOfObject[object]) {
        m_queue.push(term);
        queueNeighbours(term);
    }

    const std::size_t end = m_lattice->dag->size();
    for (std::size_t stray = nextStray(0); !m_queue.empty() || stray < end;) {
        const bool isStray = m_queue.empty() || stray < m_queue.top();
        const Node term = isStray ? static_cast<Node>(stray) : m_queue.top();
        const bool isValid = m_isValid[term] != 0;
        const double pull =
            m_fields.coupling == 0 ? 0 : m_fields.coupling * occupiedNeighbours(term);
        const bool occupied =
            isStray || drawUniform(m_random) < logistic(logOddsOf(isValid, term) + pull);
        set(term, isValid, occupied);
        ++m_cellsDrawn;
        if (occupied) {
            queueNeighbours(term);
        }
        while (!m_queue.empty() && m_queue.top() <= term) {
            m_queue.pop();
        }
        stray = stray <= term ? nextStray(term + 1) : stray;
    }
    store(object);
}

bool LatticeGas::isOccupied(std::size_t object, Node term) const
{
    return std::ranges::binary_search(m_termsOfObject[object], term);
}

double LatticeGas::flipCost(std::size_t object, Node term) const
{
    double logOdds = logOddsOf(m_lattice->isValidCell(object, term), term);
    forEachNeighbour(*m_lattice->dag, term, [&](Node other) {
        logOdds += isOccupied(object, other) ? m_fields.coupling : 0;
    });
    return isOccupied(object, term) ? logOdds : -logOdds;
}

void LatticeGas::flip(std::size_t object, Node term)
{
    if (std::isfinite(flipCost(object, term))) {
        load(object);
        set(term, m_isValid[term] != 0, m_isOccupied[term] == 0);
        store(object);
    }
}

double LatticeGas::energy() const
{
    double energy = -m_fields.coupling * static_cast<double>(m_occupiedEdges);
    for (Node term = 0; term < m_validCounts.size(); ++term) {
        energy -= m_validCounts[term] * m_fields.logOdds[term];
        energy -= m_invalidCounts[term] > 0 ? m_invalidCounts[term] * m_fields.invalidLogOdds : 0;
    }
    return energy;
}

} // namespace termfield
