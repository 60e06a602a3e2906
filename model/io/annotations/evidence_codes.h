// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string_view>

namespace termfield {

/// GO's evidence code for a class of the Evidence & Conclusion Ontology; empty if it has none.
std::string_view evidenceCodeOf(std::string_view ecoId);

} // namespace termfield
