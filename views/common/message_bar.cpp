// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/message_bar.h"

#include "views/common/widgets.h"

#include <QAccessible>
#include <QPushButton>
#include <QStyle>

namespace termfield {

MessageBar::MessageBar(QWidget* parent) : Banner(QColor(0xfde0dc), parent), m_label(plainLabel())
{

    auto* icon = new QLabel;
    icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(22));
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(icon);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);
    hide();
}

void MessageBar::showMessage(const QString& plainText)
{
    m_label->setText(plainText);
    show();
    setAccessibleName(plainText);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString MessageBar::message() const
{
    return m_label->text();
}

} // namespace termfield
