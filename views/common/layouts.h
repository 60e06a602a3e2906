// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QBoxLayout>

#include <functional>
#include <optional>

namespace termfield {

/// An entry of a box layout: a widget or a nested layout with its stretch factor, or empty space.
struct BoxItem {
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout* box) { box->addWidget(widget, stretch, alignment); })
    {
    }
    BoxItem(QLayout* layout, int stretch = 0)
        : addTo([=](QBoxLayout* box) { box->addLayout(layout, stretch); })
    {
    }
    explicit BoxItem(std::function<void(QBoxLayout*)> add) : addTo(std::move(add)) {}

    std::function<void(QBoxLayout*)> addTo;
};

/// The margins and spacing of a box layout. What is not given comes from the style.
struct BoxSpacing {
    std::optional<QMargins> margins = {};
    int between = -1;
};

inline constexpr BoxSpacing flush{QMargins(), 0};

BoxItem spacer(int stretch = 0);
BoxItem gap(int pixels);
/// A label and its control, which share a tooltip and an accessible name.
BoxItem labelled(const QString& label, QWidget* control, const QString& help);
QBoxLayout* hbox(const std::vector<BoxItem>& items, const BoxSpacing& spacing = {});
QBoxLayout* vbox(const std::vector<BoxItem>& items, const BoxSpacing& spacing = {});
/// A plain widget with that layout, and with a fixed width if one is given.
QWidget* widgetOf(QLayout* layout, std::optional<int> width = {});
} // namespace termfield
