// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/smoothed_field.h"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>

namespace termfield {

std::vector<double> smoothedFields(const Analysis& analysis)
{
    constexpr double smoothing = 3;
    const Dag& dag = analysis.dag;
    std::vector<Eigen::Triplet<double, Node>> entries;
    Eigen::VectorXd fields(dag.size());
    for (Node node = 0; node < dag.size(); ++node) {
        fields[node] = analysis.result(node) ? analysis.result(node)->shrunkenField : 0;
        entries.emplace_back(
            node, node, 1 + smoothing * (dag.parents(node).size() + dag.children(node).size()));
        for (const Node parent : dag.parents(node)) {
            entries.emplace_back(std::max(node, parent), std::min(node, parent), -smoothing);
        }
    }
    Eigen::SparseMatrix<double> lower(dag.size(), dag.size());
    lower.setFromTriplets(entries.begin(), entries.end());
    Eigen::ConjugateGradient<Eigen::SparseMatrix<double>> solver(lower);
    solver.setTolerance(1e-10);
    const Eigen::VectorXd smoothed = solver.solve(fields);
    return {smoothed.begin(), smoothed.end()};
}

} // namespace termfield
