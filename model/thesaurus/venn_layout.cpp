// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/venn_layout.h"

#include <cmath>
#include <numbers>

namespace termfield {
namespace {

double lensArea(double a, double b, double distance)
{
    const auto segment = [distance](double own, double other) {
        const double cosine =
            (distance * distance + own * own - other * other) / (2 * distance * own);
        const double angle = std::acos(std::clamp(cosine, -1.0, 1.0));
        return own * own * (angle - std::sin(2 * angle) / 2);
    };
    return segment(a, b) + segment(b, a);
}

double distanceFor(double a, double b, double area)
{
    constexpr double gap = 0.08;
    if (area <= 0) {
        return a + b + gap;
    }
    double near = std::abs(a - b);
    double far = a + b;
    for (int step = 0; step < 50; ++step) {
        const double middle = (near + far) / 2;
        (lensArea(a, b, middle) > area ? near : far) = middle;
    }
    return far;
}

std::map<ThesaurusSet, VennLayout::Circle> findRooms(std::span<const VennLayout::Circle> circles)
{
    constexpr int steps = 30;
    std::map<ThesaurusSet, VennLayout::Circle> rooms;
    const auto tryPoint = [&](double x, double y) {
        ThesaurusSet region = 0;
        double room = 1;
        for (std::size_t index = 0; index < circles.size(); ++index) {
            const double depth =
                circles[index].radius - std::hypot(x - circles[index].x, y - circles[index].y);
            region |= depth > 0 ? 1U << index : 0;
            room = std::min(room, std::abs(depth));
        }
        if (region != 0 && room > rooms[region].radius) {
            rooms[region] = {x, y, room};
        }
    };
    for (const auto& [x, y, radius] : circles) {
        for (int row = -steps; row <= steps; ++row) {
            for (int column = -steps; column <= steps; ++column) {
                tryPoint(x + radius * column / steps, y + radius * row / steps);
            }
        }
    }
    return rooms;
}

} // namespace

VennLayout layOutVenn(std::size_t count, const std::function<double(ThesaurusSet)>& sharedBy)
{
    double largest = 1;
    for (std::size_t index = 0; index < count; ++index) {
        largest = std::max(largest, sharedBy(1U << index));
    }
    std::vector<VennLayout::Circle> circles;
    circles.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        circles.push_back({0, 0, std::sqrt(sharedBy(1U << index) / largest)});
    }
    const auto apart = [&](std::size_t a, std::size_t b) {
        return distanceFor(circles[a].radius, circles[b].radius,
                           std::numbers::pi * sharedBy((1U << a) | (1U << b)) / largest);
    };
    const double base = circles[1].x = apart(0, 1);
    if (count == 3) {
        // If the three distances make no triangle, the centres lie in a line.
        const double fromFirst = apart(0, 2);
        const double fromSecond = apart(1, 2);
        const double along =
            (base * base + fromFirst * fromFirst - fromSecond * fromSecond) / (2 * base);
        circles[2].x = std::clamp(along, -fromFirst, fromFirst);
        circles[2].y =
            -std::sqrt(std::max(fromFirst * fromFirst - circles[2].x * circles[2].x, 0.0));
    }
    return {circles, findRooms(circles)};
}

} // namespace termfield
