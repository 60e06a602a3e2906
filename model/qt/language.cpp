// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/language.h"

#include "model/io/text.h"

#include <QCoreApplication>
#include <QTranslator>

namespace termfield {

void installTranslations()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(u":/translations/termfield_en.qm"_s)) {
        QCoreApplication::installTranslator(english);
    }
}

} // namespace termfield
