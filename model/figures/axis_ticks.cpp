// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/axis_ticks.h"

#include "model/core/strings.h"

#include <algorithm>
#include <cmath>

namespace termfield {

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

namespace {

std::vector<double> multiplesWithin(Range range, double step)
{
    std::vector<double> values;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int i = 0; i < 100 && (first + i) * step <= range.high + 1e-9 * step; ++i) {
        values.push_back((first + i) * step);
    }
    return values;
}

QString powerLabel(double exponent)
{
    return u"10<sup>%1</sup>"_s.arg(qRound(exponent)).replace(u'-', u'−');
}

/// With just the digits that tell it from a neighbour one step away.
QString numberLabel(double value, double step, const QLocale& locale)
{
    const double size = std::abs(value);
    if (size < step / 2) {
        return locale.toString(0);
    }
    const auto decimalsFor = [](double gap) {
        return std::max(0, -static_cast<int>(std::floor(std::log10(gap) + 1e-9)));
    };
    if (size < 1e7 && (size >= 1e-3 || step >= 1e-4)) {
        return locale.toString(value, 'f', decimalsFor(step)).replace(u'-', u'−');
    }
    const double exponent = std::floor(std::log10(size) + 1e-9);
    const double power = std::pow(10, exponent);
    return locale.toString(value / power, 'f', decimalsFor(step / power)).replace(u'-', u'−') +
           u'×' + powerLabel(exponent);
}

std::vector<Tick> logTicks(Range range, int wanted, const QLocale& locale)
{
    std::vector<Tick> ticks;
    if (range.length() >= 2.2) {
        const double step = std::max(1.0, roundStep(range.length() / wanted));
        for (const double exponent : multiplesWithin(range, step)) {
            ticks.push_back({exponent, powerLabel(exponent)});
        }
    } else if (range.length() >= 0.8) {
        for (const double exponent : multiplesWithin({range.low - 1, range.high}, 1)) {
            for (const double factor : {1, 2, 5}) {
                const double power = std::pow(10, exponent);
                ticks.push_back(
                    {exponent + std::log10(factor), numberLabel(factor * power, power, locale)});
            }
        }
    } else {
        const Range values{std::pow(10, range.low), std::pow(10, range.high)};
        const double step = roundStep(values.length() / std::max(2, wanted - 2));
        for (const double value : multiplesWithin(values, step)) {
            ticks.push_back({std::log10(value), numberLabel(value, step, locale)});
        }
    }
    return ticks;
}

std::vector<Tick> linearTicks(Axis::Scale scale, Range range, int wanted, const QLocale& locale)
{
    const double step =
        std::max(roundStep(range.length() / wanted), scale == Axis::Scale::Linear ? 0.0 : 1.0);
    std::vector<Tick> ticks;
    for (const double value : multiplesWithin(range, step)) {
        ticks.push_back(
            {value, numberLabel(scale == Axis::Scale::Depth ? -value : value, step, locale)});
    }
    return ticks;
}

} // namespace

std::vector<Tick> ticksFor(const Axis& axis, Range range, int wanted, const QLocale& locale)
{
    wanted = std::max(wanted, 3);
    std::vector<Tick> ticks;
    if (axis.scale != Axis::Scale::Named && axis.scale != Axis::Scale::Hidden) {
        // A round step may leave a small plot with too few ticks to read its scale from.
        for (int more = 0; more < 4 && ticks.size() < 3; ++more) {
            ticks = axis.scale == Axis::Scale::Log
                        ? logTicks(range, wanted + more, locale)
                        : linearTicks(axis.scale, range, wanted + more, locale);
        }
    }
    std::erase_if(ticks, [&](const Tick& tick) {
        const auto crowds = [&](const Tick& special) {
            return std::abs(special.position - tick.position) < 0.5 * range.length() / wanted;
        };
        return tick.position < axis.scaleHolds.low || tick.position > axis.scaleHolds.high ||
               std::ranges::any_of(axis.specialTicks, crowds);
    });
    ticks.insert(ticks.end(), axis.specialTicks.begin(), axis.specialTicks.end());
    const double slack = 1e-9 * range.length();
    std::erase_if(ticks, [&](const Tick& tick) {
        return tick.position < range.low - slack || tick.position > range.high + slack;
    });
    std::ranges::sort(ticks, {}, &Tick::position);
    return ticks;
}

std::vector<double> minorTicksFor(const Axis& axis, Range range, const std::vector<Tick>& ticks)
{
    std::vector<double> regular;
    for (const Tick& tick : ticks) {
        if (std::ranges::count(axis.specialTicks, tick) == 0) {
            regular.push_back(tick.position);
        }
    }
    if (regular.size() < 2) {
        return {};
    }
    range = {std::max(range.low, axis.scaleHolds.low), std::min(range.high, axis.scaleHolds.high)};
    const double step = regular[1] - regular[0];
    if (axis.scale != Axis::Scale::Log) {
        const double part = roundStep(0.99 * step / 5);
        return multiplesWithin(range,
                               axis.scale == Axis::Scale::Linear ? part : std::max(part, 1.0));
    }
    if (range.length() > 9) {
        return multiplesWithin(range, 1);
    }
    std::vector<double> positions;
    for (const double exponent : multiplesWithin({range.low - 1, range.high}, 1)) {
        for (int digit = 1; digit <= 9; ++digit) {
            if (const double position = exponent + std::log10(digit);
                position >= range.low && position <= range.high) {
                positions.push_back(position);
            }
        }
    }
    return positions;
}

} // namespace termfield
