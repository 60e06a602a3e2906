// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/language.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace termfield {
namespace {

/// Qt fills %L1 and %Ln from the one locale of all threads, so text for files must lose them here.
class Catalogue : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        QString text = QTranslator::translate(context, source, disambiguation, count);
        if (!FileNumbers::areInForce()) {
            return text;
        }
        text = text.isEmpty() ? QString::fromUtf8(source) : text;
        return text.replace(u"%Ln"_s, countText(count)).replace(u"%L"_s, u"%"_s);
    }
};

void install(QTranslator* translator, const QString& name, const QString& folder)
{
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList languages()
{
    return {u"en"_s, u"de"_s, u"es"_s};
}

QString languageName(const QString& code)
{
    // QLocale would say "American English" and "español de España".
    return QStringList{u"English"_s, u"Deutsch"_s, u"Español"_s}.value(languages().indexOf(code));
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const QString code = tag.section(u'-', 0, 0); languages().contains(code)) {
            return code;
        }
    }
    return languages().front();
}

void installTranslations(const QString& language)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const bool isEnglish = language == languages().front();
    FileNumbers::setGroupsDigits(isEnglish);
    if (!isEnglish) {
        install(new QTranslator(application), u"qtbase_"_s + language,
                QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    install(new Catalogue(application), u"termfield_"_s + language, u":/translations"_s);
}

} // namespace termfield
