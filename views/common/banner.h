// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace termfield {

/// A strip with a tinted background, for a message.
class Banner : public QWidget
{
public:
    explicit Banner(const QColor& tint, QWidget* parent = nullptr) : QWidget(parent), m_tint(tint)
    {
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(), ThemeColors::of(palette())(m_tint));
    }

private:
    QColor m_tint;
};

} // namespace termfield
