// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/check_menu_button.h"

#include "model/core/strings.h"
#include "views/common/widgets.h"

#include <QMenu>

namespace termfield {

CheckMenuButton::CheckMenuButton(QWidget* parent) : QPushButton(parent)
{
    setMenu(new QMenu(this));
}

void CheckMenuButton::setChoices(const QStringList& names, const QStringList& chosen)
{
    if (names != m_names) {
        m_names = names;
        menu()->clear();
        for (const QString& name : names) {
            QAction* action = menu()->addAction(withoutMnemonics(name));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, &CheckMenuButton::chosenChanged);
        }
    }
    for (qsizetype i = 0; i < m_names.size(); ++i) {
        menu()->actions().at(i)->setChecked(chosen.contains(m_names[i]));
    }
    const QString list = chosen.isEmpty() ? tr("none") : chosen.join(u", ");
    setText(withoutMnemonics(
        fontMetrics().elidedText(list, Qt::ElideRight, 18 * fontMetrics().averageCharWidth())));
}

QStringList CheckMenuButton::chosen() const
{
    QStringList names;
    for (qsizetype i = 0; i < m_names.size(); ++i) {
        if (menu()->actions().at(i)->isChecked()) {
            names << m_names[i];
        }
    }
    return names;
}

} // namespace termfield
