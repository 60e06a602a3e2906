// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace termfield {

/// Cancelled is the exception that ends a calculation or reader whose Progress was asked to stop.
class Cancelled : public std::exception
{
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// A Progress lets long work report how far it is, and be cancelled. The default does neither.
class Progress
{
public:
    /// Called with the fraction done, from any thread.
    using Listener = std::function<void(double)>;

    Progress() = default;
    Progress(std::stop_token stop, Listener listener)
        : m_stop(std::move(stop)), m_listener(std::move(listener))
    {
    }

    void throwIfCancelled() const
    {
        if (m_stop.stop_requested() || m_otherStop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Checks only once in many steps, which is all that a tight loop can afford.
    void throwIfCancelled(std::size_t step) const
    {
        if (step % 4096 == 0) {
            throwIfCancelled();
        }
    }

    /// A comparator that also checks for cancellation, so that a long sort can be stopped.
    template <typename Order = std::less<>>
    auto cancellable(Order order = {}) const
    {
        return [this, order](const auto& a, const auto& b) {
            throwIfCancelled();
            return order(a, b);
        };
    }

    /// Tells the listener the fraction done. Throws Cancelled when asked to stop.
    void report(double fraction) const
    {
        throwIfCancelled();
        if (m_listener) {
            m_listener(m_from + fraction * (m_to - m_from));
        }
    }

    /// The Progress of one step, which takes this work from one fraction to another.
    Progress part(double from, double to) const
    {
        Progress step = *this;
        step.m_from = m_from + from * (m_to - m_from);
        step.m_to = m_from + to * (m_to - m_from);
        return step;
    }

    /// A copy that can be cancelled but reports nothing, for work on further threads.
    Progress silenced() const { return Progress(m_stop, {}).alsoStoppedBy(m_otherStop); }

    /// A copy that a second token cancels too, for work that another's failure makes needless.
    Progress alsoStoppedBy(std::stop_token stop) const
    {
        Progress copy = *this;
        copy.m_otherStop = std::move(stop);
        return copy;
    }

private:
    std::stop_token m_stop;
    std::stop_token m_otherStop;
    Listener m_listener;
    double m_from = 0;
    double m_to = 1;
};

} // namespace termfield
