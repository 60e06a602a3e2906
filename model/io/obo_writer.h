// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dag.h"

#include <QByteArray>

namespace termfield {

/// The graph as an OBO file: its terms with their names, and every edge as is_a.
QByteArray oboText(const Ontology& ontology, const Dag& dag, std::string_view remark);

} // namespace termfield
