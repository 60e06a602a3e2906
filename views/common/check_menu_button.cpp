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

void CheckMenuButton::setChoices(const std::map<QString, QString>& titles,
                                 const QStringList& chosen)
{
    if (std::exchange(m_titles, titles) != titles) {
        menu()->clear();
        for (const auto& [name, title] : titles) {
            QAction* action =
                menu()->addAction(withoutMnemonics(title), this, &CheckMenuButton::chosenChanged);
            action->setCheckable(true);
            action->setData(name);
        }
    }
    QStringList shown;
    for (QAction* action : menu()->actions()) {
        action->setChecked(chosen.contains(action->data().toString()));
        shown << QStringList(action->isChecked() ? 1 : 0, action->text());
    }
    setText(fontMetrics().elidedText(shown.isEmpty() ? tr("none") : shown.join(u", "),
                                     Qt::ElideRight, 18 * fontMetrics().averageCharWidth()));
}

QStringList CheckMenuButton::chosen() const
{
    QStringList names;
    for (const QAction* action : menu()->actions()) {
        names << QStringList(action->isChecked() ? 1 : 0, action->data().toString());
    }
    return names;
}

} // namespace termfield
