// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/annotation_set.h"

namespace termfield {

/// Appends the term ids of a cell such as "HP:0012828;HP:0031796" or
/// "part_of(CL:0000576),occurs_in(GO:0005634)". A cell such as "3/7" has none.
void appendQualifyingTerms(std::string_view cell, QualifyingRole role,
                           std::vector<QualifyingTerm>& terms);

} // namespace termfield
