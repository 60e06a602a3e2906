// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/message_bar.h"

#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QAccessible>

namespace termfield {

MessageBar::MessageBar(QWidget* parent) : Banner(QColor(0xfde0dc), parent), m_label(wrappedLabel())
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(hbox({iconLabel(symbolIcon("warning", QColor(0xc27400)), 22),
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
