// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstddef>
#include <functional>

namespace termfield {

/// The number of threads to use: `threads`, or one for each core if that is 0.
unsigned threadCount(unsigned threads);

/// Calls work(0) ... work(count - 1) on up to `threads` threads.
/// After a failure no further index starts, and the exception of the lowest index is rethrown.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

} // namespace termfield
