// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/message_bar.h"

#include "views/common/widgets.h"

#include <QAccessible>
#include <QStyle>

namespace termfield {

MessageBar::MessageBar(QWidget* parent) : Banner(QColor(0xfde0dc), parent), m_label(wrappedLabel())
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(hbox({iconLabel(style()->standardIcon(QStyle::SP_MessageBoxWarning), 22),
                    {m_label, 1},
                    pushButton("dismiss", tr("Dismiss"), {}, this, &QWidget::hide)}));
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

} // namespace termfield
