// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/correlation.h"

#include "model/statmech/log_math.h"
#include "model/statmech/numerics.h"

#include <Eigen/Core>

namespace termfield {

std::optional<Correlation> correlateLogs(std::span<const double> x,
                                         std::span<const std::uint32_t> y)
{
    Eigen::MatrixX2d logs(x.size(), 2);
    Eigen::Index points = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (x[i] > 0 && y[i] > 0) {
            logs.row(points++) << std::log(x[i]), std::log(y[i]);
        }
    }
    logs.conservativeResize(points, 2);
    const auto varies = [&](Eigen::Index column) {
        return points > 0 && logs.col(column).maxCoeff() - logs.col(column).minCoeff() > 1e-12;
    };
    if (!varies(0)) {
        return std::nullopt;
    }

    const Eigen::RowVector2d mean = logs.colwise().mean();
    const Eigen::MatrixX2d centred = logs.rowwise() - mean;
    const double spreadX = centred.col(0).squaredNorm();
    const double spreadY = centred.col(1).squaredNorm();
    const double joint = centred.col(0).dot(centred.col(1));
    Correlation result;
    result.points = points;
    result.slope = joint / spreadX;
    if (!varies(1)) {
        return result;
    }
    const double r = std::clamp(joint / std::sqrt(spreadX * spreadY), -1.0, 1.0);
    result.r = r;
    if (points > 3 && std::abs(r) < 1 - 1e-14) {
        const double margin = normalQuantile975 / std::sqrt(points - 3);
        result.rInterval = {std::tanh(std::atanh(r) - margin), std::tanh(std::atanh(r) + margin)};
        result.log10P = log10CorrelationP(r, points);
    }
    return result;
}

} // namespace termfield
