// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/overlaps.h"

namespace termfield {

/// A VennLayout is the circles for two or three thesauri. Each circle's area, and the area that any
/// two share, is in proportion to its count. Circles cannot also get the middle of three right.
struct VennLayout {
    struct Circle {
        double x = 0;
        double y = 0;
        double radius = 0; ///< 1 for the largest.
    };

    std::vector<Circle> circles;
    /// The room for each visible region's label: the largest circle that fits into it.
    std::map<ThesaurusSet, Circle> rooms;
};

/// Places the circles. `sharedBy` gives the size of the intersection of a set of thesauri.
VennLayout layOutVenn(std::size_t count, const std::function<double(ThesaurusSet)>& sharedBy);

} // namespace termfield
