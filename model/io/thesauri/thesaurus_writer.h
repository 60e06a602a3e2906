// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/delimited_text.h"
#include "model/thesaurus/cut_pairs.h"

namespace termfield {

QByteArray escapedForSolr(std::string_view word);

// The pairs must be sorted.

QByteArray pairTableText(std::span<const SpeltPair> pairs, TableFormat format);
/// The pairs as a new Solr synonym file, with one rule to a headword. The headword stands on both
/// sides, because Solr replaces what a rule matches. `remark` becomes a comment.
QByteArray solrText(std::span<const SpeltPair> pairs, const QString& remark);

/// A Solr synonym file without the entries that give only cut pairs, and without the rules that
/// this empties. Every other byte is as it was, and no rule changes its direction.
QByteArray prunedSolrFile(const Thesaurus::SolrFile& file, const CutPairs& cut);

} // namespace termfield
