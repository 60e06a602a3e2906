// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

#include <utility>

namespace termfield {

/// A page that is brought up to date only while it is in sight.
class LazyPage : public QWidget
{
public:
    using QWidget::QWidget;

    void invalidate()
    {
        m_isStale = !isVisible();
        if (!m_isStale) {
            refresh();
        }
    }

    void bringUpToDate()
    {
        if (std::exchange(m_isStale, false)) {
            refresh();
        }
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override
    {
        QWidget::showEvent(event);
        bringUpToDate();
    }

private:
    bool m_isStale = true;
};

} // namespace termfield
