// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/delimited_text.h"
#include "model/thesaurus/cut_pairs.h"

namespace termfield {

// The pairs must be sorted.

QByteArray pairTableText(std::span<const SpeltPair> pairs, TableFormat format);
/// For a thesaurus that has no Solr file to edit. One rule to a headword. The headword stands on
/// both sides, because Solr replaces what a rule matches. `remark` becomes a comment.
QByteArray solrText(std::span<const SpeltPair> pairs, const QString& remark);

} // namespace termfield
