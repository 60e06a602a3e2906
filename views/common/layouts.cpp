// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/layouts.h"

#include "views/common/widgets.h"

namespace termfield {

BoxItem spacer(int stretch)
{
    return BoxItem([stretch](QBoxLayout* box) { box->addStretch(stretch); });
}

BoxItem gap(int pixels)
{
    return BoxItem([pixels](QBoxLayout* box) { box->addSpacing(pixels); });
}

BoxItem labelled(const QString& label, QWidget* control, const QString& help)
{
    return BoxItem([=](QBoxLayout* box) {
        QLabel* caption = withHelp(plainLabel(label), help);
        caption->setBuddy(control);
        control->setAccessibleName(QString(label).remove(u'&'));
        box->addWidget(caption);
        box->addWidget(withHelp(control, help));
        box->addSpacing(6);
    });
}

QBoxLayout* hbox(const std::vector<BoxItem>& items, const BoxSpacing& spacing)
{
    QBoxLayout* box = vbox(items, spacing);
    // This also turns the spacers.
    box->setDirection(QBoxLayout::LeftToRight);
    return box;
}

QBoxLayout* vbox(const std::vector<BoxItem>& items, const BoxSpacing& spacing)
{
    auto* box = new QBoxLayout(QBoxLayout::TopToBottom);
    if (spacing.margins) {
        box->setContentsMargins(*spacing.margins);
    }
    box->setSpacing(spacing.between);
    for (const BoxItem& item : items) {
        item.addTo(box);
    }
    return box;
}

QWidget* widgetOf(QLayout* layout, std::optional<int> width)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    if (width) {
        widget->setFixedWidth(*width);
    }
    return widget;
}

} // namespace termfield
