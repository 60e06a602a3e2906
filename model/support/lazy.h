// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <functional>
#include <memory>
#include <mutex>

namespace termfield {

/// A Lazy is a value that is worked out when it is first read, by whichever thread that is. Its
/// copies share the value. Without a function it holds the type's default.
template <typename Value>
class Lazy
{
public:
    Lazy() = default;
    explicit Lazy(std::function<Value()> make) { m_state->make = std::move(make); }

    const Value& operator*() const
    {
        const std::scoped_lock lock(m_state->mutex);
        if (m_state->make) {
            m_state->value = m_state->make();
            m_state->make = nullptr;
        }
        return m_state->value;
    }
    const Value* operator->() const { return &**this; }

private:
    struct State {
        std::mutex mutex;
        std::function<Value()> make;
        Value value{};
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace termfield
