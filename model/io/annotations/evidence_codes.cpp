// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/evidence_codes.h"

#include "model/io/tables/cell_values.h"

#include <algorithm>
#include <array>

namespace termfield {
namespace {

struct EcoClass {
    std::uint32_t number;
    std::string_view code;
};

/// Ascending.
constexpr auto ecoClasses = std::to_array<EcoClass>({
#include "model/io/annotations/eco_table.inc"
});

} // namespace

std::string_view evidenceCodeOf(std::string_view ecoId)
{
    const auto number = prefixOf(ecoId) == "eco"
                            ? parseCount(ecoId.substr(ecoId.find_last_of(":_") + 1))
                            : std::nullopt;
    const auto found =
        std::ranges::equal_range(ecoClasses, number.value_or(0), {}, &EcoClass::number);
    return found.empty() ? std::string_view() : found.front().code;
}

} // namespace termfield
