// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/comparison.h"

namespace termfield {

/// Generates nonsense text that suits one thesaurus: up to `pairCount` of its pairs, drawn at
/// random, each in a context of made-up words that nothing else shares. Under the context estimator
/// the thesaurus has Breadth2 = 1 on it, if it has single words that list each other.
std::string fittestCorpus(const Comparison& comparison, std::size_t thesaurus,
                          std::size_t pairCount, std::uint64_t seed);

} // namespace termfield
