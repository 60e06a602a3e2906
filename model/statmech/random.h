// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>
#include <random>

namespace termfield {

/// The standard fixes this engine's output, but not that of its distributions, so draws go
/// through the functions here or through Boost.Random.
using RandomEngine = std::mt19937_64;

/// One of many independent engines from one seed, so that results do not depend on threads.
inline RandomEngine randomStream(std::uint64_t seed, std::uint64_t stream)
{
    std::seed_seq sequence{seed & 0xFFFFFFFF, seed >> 32, stream & 0xFFFFFFFF, stream >> 32};
    return RandomEngine(sequence);
}

/// Uniform, and neither 0 nor 1.
inline double drawUniform(RandomEngine& random)
{
    return (static_cast<double>(random() >> 12) + 0.5) * 0x1p-52;
}

} // namespace termfield
