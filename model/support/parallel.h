// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstddef>
#include <functional>

namespace termfield {

/// How many threads `threads` stands for: 0 is one for each core.
unsigned threadCount(unsigned threads);

/// Calls work(0) ... work(count - 1) on up to `threads` threads.
/// After a failure no further index starts, and the exception of the lowest index is rethrown.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

} // namespace termfield
