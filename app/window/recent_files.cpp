// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace termfield {

QList<QStringList> recentFileSets()
{
    QList<QStringList> sets;
    for (const QVariant& set : QSettings().value("recent/fileSets").toList()) {
        sets << set.toStringList();
    }
    sets.removeAll(QStringList());
    return sets;
}

void forgetFileSets()
{
    QSettings().remove("recent/fileSets");
}

QString titleOfFileSet(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths) {
        names << QFileInfo(path).fileName();
    }
    return names.join(u"  +  ");
}

void rememberFileSet(const QStringList& paths)
{
    constexpr qsizetype kept = 5;
    QStringList absolute;
    for (const QString& path : paths) {
        absolute << QFileInfo(path).absoluteFilePath();
    }
    QVariantList sets{QVariant(absolute)};
    for (const QStringList& older : recentFileSets()) {
        if (older != absolute && sets.size() < kept) {
            sets << QVariant(older);
        }
    }
    QSettings().setValue("recent/fileSets", sets);
}

} // namespace termfield
