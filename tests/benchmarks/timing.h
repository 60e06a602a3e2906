// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <ctime>
#include <functional>
#include <vector>

namespace termfield::testing {

/// One frame at 60 Hz, against which drawing is measured.
inline constexpr double frameMilliseconds = 1000.0 / 60;

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// The wall time of each of work(0), work(1) ...
inline std::vector<double> milliseconds(int repeats, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        work(repeat);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return times;
}

/// Over all threads; the median of five runs.
inline double cpuSeconds(const std::function<void()>& work)
{
    std::vector<double> times;
    for (int repeat = 0; repeat < 5; ++repeat) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return quantile(times, 0.5);
}

} // namespace termfield::testing
