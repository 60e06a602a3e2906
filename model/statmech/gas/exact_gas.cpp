// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/exact_gas.h"

#include <algorithm>
#include <array>

namespace termfield {
namespace {

/// The states of some cells: the log of their partition sum, and the moments of their beta H.
struct CellStates {
    double logPartition = 0;
    double energy = 0;
    double variance = 0;

    /// Joins in cells that are independent of these.
    void add(const CellStates& other, double times = 1)
    {
        logPartition += times * other.logPartition;
        energy += times * other.energy;
        variance += times * other.variance;
    }
};

CellStates filledCell(double logOdds)
{
    return {logOdds, -logOdds, 0};
}

/// The states of either kind together.
CellStates eitherOf(const CellStates& empty, const CellStates& full)
{
    const double odds = full.logPartition - empty.logPartition;
    if (std::isinf(odds)) {
        return empty;
    }
    const double p = logistic(odds);
    const double q = logistic(-odds);
    const double gap = full.energy - empty.energy;
    return {empty.logPartition + softplus(odds), empty.energy + p * gap,
            q * empty.variance + p * full.variance + p * q * gap * gap};
}

CellStates idealStates(const SimulationLattice& lattice, const GasFields& fields)
{
    CellStates all;
    double invalidCells = 0;
    for (Node term = 0; term < lattice.dag->size(); ++term) {
        all.add(eitherOf({}, filledCell(fields.logOdds[term])), lattice.applicable[term]);
        invalidCells += lattice.objects() - lattice.applicable[term];
    }
    all.add(eitherOf({}, filledCell(fields.invalidLogOdds)), invalidCells);
    return all;
}

std::vector<ExactGas::Term> idealTerms(const SimulationLattice& lattice, const GasFields& fields)
{
    std::vector<ExactGas::Term> terms;
    const double stray = logistic(fields.invalidLogOdds);
    for (Node term = 0; term < lattice.dag->size(); ++term) {
        const double valid = lattice.applicable[term] * logistic(fields.logOdds[term]);
        const double invalid = (lattice.objects() - lattice.applicable[term]) * stray;
        const auto parents = lattice.dag->parents(term);
        const double pairs = parents.empty() ? 0 : valid * logistic(fields.logOdds[parents[0]]);
        terms.push_back({valid, valid + invalid,
                         valid * logistic(-fields.logOdds[term]) + invalid * (1 - stray), pairs,
                         pairs});
    }
    return terms;
}

bool canSolveCoupling(const SimulationLattice& lattice, const GasFields& fields, double mostCells)
{
    const Dag& dag = *lattice.dag;
    double cells = 0;
    for (Node term = 0; term < dag.size(); ++term) {
        if (dag.parents(term).size() > 1) {
            return false;
        }
        if (dag.isLeaf(term) && lattice.applicable[term] > 0) {
            cells += std::isinf(fields.invalidLogOdds) ? dag.lineage(term).size() : dag.size();
        }
    }
    return cells <= mostCells;
}

/// Belief propagation, which is exact on a tree: sums go up to the root, and chances come down.
class TreeSolver
{
public:
    TreeSolver(const SimulationLattice& lattice, const GasFields& fields)
        : m_lattice(lattice), m_dag(*lattice.dag), m_fields(fields), m_cells(m_dag.size())
    {
    }

    /// Adds the objects of one leaf to the totals.
    void addClass(Node leaf, std::vector<ExactGas::Term>& terms, CellStates& all)
    {
        const auto open =
            std::isinf(m_fields.invalidLogOdds) ? m_dag.lineage(leaf) : m_dag.parentsFirst();
        std::vector<Node> order(open.begin(), open.end());
        std::ranges::sort(order, {}, [this](Node term) { return m_dag.depth(term); });
        for (const Node term : order) {
            Cell& cell = m_cells[term] = {.isValid = m_dag.isWithin(leaf, term)};
            cell.full = filledCell(cell.isValid ? m_fields.logOdds[term] : m_fields.invalidLogOdds);
        }
        const double objects = m_lattice.applicable[leaf];
        for (std::size_t index = order.size(); index-- > 0;) {
            sendUp(order[index], objects, all);
        }
        for (const Node term : order) {
            const auto parents = m_dag.parents(term);
            const double above = parents.empty() ? 0 : m_cells[parents[0]].chance;
            Cell& cell = m_cells[term];
            cell.chance = std::lerp(cell.chanceByParent[0], cell.chanceByParent[1], above);
            terms[term].count += objects * cell.chance;
            terms[term].variance += objects * cell.chance * (1 - cell.chance);
            if (cell.isValid) {
                terms[term].validCount += objects * cell.chance;
                terms[term].pairs += objects * above * cell.chanceByParent[1];
                terms[term].pairsByChance += objects * above * cell.chance;
            }
        }
    }

private:
    struct Cell {
        bool isValid = false;
        CellStates empty = {}; ///< Of its subtree while it is empty.
        CellStates full = {};
        std::array<double, 2> chanceByParent = {}; ///< With the parent empty, and full.
        double chance = 0;
    };

    void sendUp(Node term, double objects, CellStates& all)
    {
        Cell& cell = m_cells[term];
        CellStates bound = cell.full;
        bound.add(filledCell(m_fields.coupling));
        cell.chanceByParent = {logistic(cell.full.logPartition - cell.empty.logPartition),
                               logistic(bound.logPartition - cell.empty.logPartition)};
        if (const auto parents = m_dag.parents(term); parents.empty()) {
            all.add(eitherOf(cell.empty, cell.full), objects);
        } else {
            m_cells[parents[0]].empty.add(eitherOf(cell.empty, cell.full));
            m_cells[parents[0]].full.add(eitherOf(cell.empty, bound));
        }
    }

    const SimulationLattice& m_lattice;
    const Dag& m_dag;
    const GasFields& m_fields;
    std::vector<Cell> m_cells;
};

GasFields scaledAndShifted(GasFields fields, double factor, double shift)
{
    for (double& odds : fields.logOdds) {
        odds = factor * odds + shift;
    }
    fields.invalidLogOdds = factor * fields.invalidLogOdds + shift;
    fields.coupling *= factor;
    return fields;
}

} // namespace

ExactGas solveGas(const SimulationLattice& lattice, const GasFields& fields, double mostCells)
{
    ExactGas gas;
    CellStates all;
    if (fields.coupling != 0 && canSolveCoupling(lattice, fields, mostCells)) {
        gas.terms.resize(lattice.dag->size());
        TreeSolver solver(lattice, fields);
        for (Node term = 0; term < lattice.dag->size(); ++term) {
            if (lattice.dag->isLeaf(term) && lattice.applicable[term] > 0) {
                solver.addClass(term, gas.terms, all);
            }
        }
    } else {
        gas.terms = idealTerms(lattice, fields);
        gas.ignoresCoupling = fields.coupling != 0;
        all = idealStates(lattice, fields);
    }
    gas.energy = all.energy;
    gas.energyVariance = all.variance;
    gas.entropy = all.logPartition + all.energy;
    return gas;
}

GasResponse responseOf(const SimulationLattice& lattice, const GasFields& fields, Node term,
                       double temperature, double mu)
{
    // The gas is solved for each point, so the tree must be far smaller than for one solution.
    const bool isCoupled = fields.coupling != 0 && canSolveCoupling(lattice, fields, 1000);
    const auto occupancy = [&](double factor, double shift) {
        return isCoupled && lattice.applicable[term] > 0
                   ? solveGas(lattice, scaledAndShifted(fields, factor, shift))
                             .terms[term]
                             .validCount /
                         lattice.applicable[term]
                   : logistic(factor * fields.logOdds[term] + shift);
    };
    GasResponse response;
    response.ignoresCoupling = fields.coupling != 0 && !isCoupled;
    const double reach = 8 * std::max(1.0, std::ceil(std::abs(mu) / 8));
    for (int step = -80; step <= 80; ++step) {
        const double at = reach * step / 80;
        response.occupancyByMu.emplace_back(at, occupancy(1, (at - mu) / temperature));
    }
    for (int step = 0; step <= 75; ++step) {
        const double at =
            GasResponse::leastTemperature *
            std::pow(GasResponse::mostTemperature / GasResponse::leastTemperature, step / 75.0);
        const GasFields heated = scaledAndShifted(fields, temperature / at, 0);
        response.occupancyByTemperature.emplace_back(at, occupancy(temperature / at, 0));
        response.heatCapacity.emplace_back(at, isCoupled ? solveGas(lattice, heated).energyVariance
                                                         : idealStates(lattice, heated).variance);
    }
    return response;
}

} // namespace termfield
