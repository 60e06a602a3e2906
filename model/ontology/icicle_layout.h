// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// The parent under which a term stands where it can appear only once: the one with the smallest
/// subtree, which keeps small branches in one piece. noNode for a root.
Node closestParent(const Dag& dag, Node node);

/// A term's tile. Its width is the number of terms that stand under it, itself included.
struct IcicleCell {
    std::uint32_t left = 0;
    std::uint32_t width = 1;
    std::uint32_t row = 0;
};

/// By Node. Each term stands once, under its closestParent, with wide siblings first.
std::vector<IcicleCell> layOutIcicle(const Dag& dag);

} // namespace termfield
