// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

namespace termfield {

/// A term's tile. Its width is the number of terms that stand under it, itself included.
struct IcicleCell {
    std::uint32_t left = 0;
    std::uint32_t width = 1;
    std::uint32_t row = 0;
};

/// The tile of each Node. A term stands once, under the parent with the smallest subtree, which
/// keeps small branches in one piece. Wide siblings come first.
std::vector<IcicleCell> layOutIcicle(const Dag& dag, const Progress& progress = {});

} // namespace termfield
