// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/message_bar.h"

#include "views/common/widgets.h"

#include <QPushButton>
#include <QStyle>

namespace termfield {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), m_label(plainLabel())
{
    QPalette colours = palette();
    colours.setColor(QPalette::Window, QColor(0xfdecea));
    colours.setColor(QPalette::WindowText, QColor(0x5f1410));
    setPalette(colours);
    setAutoFillBackground(true);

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
}

QString MessageBar::message() const
{
    return m_label->text();
}

} // namespace termfield
