// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace termfield {

/// The random number generator. The standard fixes its output, but not that of its distributions,
/// so draws go through the functions here or through Boost.Random.
using RandomEngine = std::mt19937_64;

/// One of many independent engines from one seed, so that results do not depend on threads.
inline RandomEngine randomStream(std::uint64_t seed, std::uint64_t stream)
{
    std::seed_seq sequence{seed & 0xFFFFFFFF, seed >> 32, stream & 0xFFFFFFFF, stream >> 32};
    return RandomEngine(sequence);
}

/// A uniform draw from between 0 and 1, both excluded.
inline double drawUniform(RandomEngine& random)
{
    return (static_cast<double>(random() >> 12) + 0.5) * 0x1p-52;
}

/// A uniform draw from 0 ... count - 1.
inline std::size_t drawIndex(RandomEngine& random, std::size_t count)
{
    return static_cast<std::size_t>(drawUniform(random) * static_cast<double>(count));
}

/// A standard normal draw, by the Box-Muller transform.
inline double drawNormal(RandomEngine& random)
{
    const double radius = std::sqrt(-2 * std::log(drawUniform(random)));
    return radius * std::cos(2 * std::numbers::pi * drawUniform(random));
}

} // namespace termfield
