// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/cut_pairs.h"

#include <QByteArray>

namespace termfield {

/// A Solr synonym file without the entries that give only cut pairs, and without the rules that
/// this empties. Every other byte is as it was, and no rule changes its direction.
QByteArray prunedSolrFile(const Thesaurus::SolrFile& file, const CutPairs& cut);

} // namespace termfield
