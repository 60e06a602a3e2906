// SPDX-License-Identifier: GPL-3.0-only
#include "model/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace termfield {

unsigned threadCount(unsigned threads)
{
    return threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency());
}

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    std::size_t failedIndex = count;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureMutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };

    const std::size_t wanted = threadCount(threads);
    std::vector<std::jthread> helpers;
    for (std::size_t helper = 1; helper < std::min(wanted, count); ++helper) {
        helpers.emplace_back(drain);
    }
    drain();
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace termfield
