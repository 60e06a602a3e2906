// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <functional>
#include <span>

namespace termfield {

/// Calls visit(run) for each run of neighbours with the same key.
template <typename Item, typename Key, typename Visit>
void forEachRun(std::span<Item> items, const Key& key, const Visit& visit)
{
    while (!items.empty()) {
        std::size_t length = 1;
        while (length < items.size() &&
               std::invoke(key, items[length]) == std::invoke(key, items.front())) {
            ++length;
        }
        visit(items.first(length));
        items = items.subspan(length);
    }
}

} // namespace termfield
