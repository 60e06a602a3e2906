// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/preferences.h"

#include "model/core/language.h"
#include "model/core/strings.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace termfield {
namespace {

/// In the order of Theme.
QStringList themeKeywords()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

/// A menu that chooses the value of one setting. The first value is the default.
void addChoices(QMenu* menu, const QString& setting, const QStringList& values,
                const QStringList& titles, const std::function<void()>& changed)
{
    auto* group = new QActionGroup(menu);
    const qsizetype chosen =
        std::max<qsizetype>(values.indexOf(QSettings().value(setting).toString()), 0);
    for (qsizetype index = 0; index < values.size(); ++index) {
        QAction* action =
            menu->addAction(titles[index], menu, [setting, changed, value = values[index]] {
                QSettings().setValue(setting, value);
                changed();
            });
        action->setObjectName(setting + u'_' + values[index]);
        action->setCheckable(true);
        action->setChecked(index == chosen);
        group->addAction(action);
    }
}

} // namespace

Theme Preferences::theme()
{
    return static_cast<Theme>(
        std::max<qsizetype>(themeKeywords().indexOf(QSettings().value("theme").toString()), 0));
}

QString Preferences::language()
{
    const QString chosen = QSettings().value("language").toString();
    return languages().contains(chosen) ? chosen : systemLanguage();
}

void Preferences::addThemeMenu(QMenu* parent)
{
    addChoices(parent->addMenu(tr("&Theme")), u"theme"_s, themeKeywords(),
               {tr("As the &System"), tr("&Light"), tr("&Dark")}, [] { applyTheme(theme()); });
}

void Preferences::addLanguageMenu(QMenu* parent, const std::function<void()>& restart)
{
    QStringList titles{tr("As the &System")};
    for (const QString& code : languages()) {
        titles << (code == languages().front()
                       ? languageName(code)
                       : tr("%1 (model-translated)").arg(languageName(code)));
    }
    addChoices(parent->addMenu(tr("&Language")), u"language"_s,
               QStringList(u"system"_s) + languages(), titles,
               [parent, restart, spoken = language()] {
                   if (language() != spoken) {
                       openMessageBox(
                           parent->parentWidget(), QMessageBox::Information,
                           tr("The language changes to %1 when Termfield next starts.")
                               .arg(languageName(language())),
                           {{"restartNow", tr("&Restart Now"), QMessageBox::AcceptRole, restart},
                            {"restartLater", tr("&Later"), QMessageBox::RejectRole}});
                   }
               });
}

} // namespace termfield
