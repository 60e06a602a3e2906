// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <algorithm>
#include <memory>
#include <memory_resource>
#include <string_view>

namespace termfield {

/// A TextArena stores many small strings, at addresses that stay valid when it is moved.
class TextArena
{
public:
    std::string_view keep(std::string_view text)
    {
        if (text.empty()) {
            return {};
        }
        auto* copy = static_cast<char*>(m_memory->allocate(text.size(), 1));
        std::ranges::copy(text, copy);
        return {copy, text.size()};
    }

private:
    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_memory =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
};

} // namespace termfield
