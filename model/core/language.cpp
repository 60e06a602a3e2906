// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/language.h"

#include "model/core/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace termfield {
namespace {

constexpr auto languageProperty = "language";

void install(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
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

QString installedLanguage()
{
    const QCoreApplication* application = QCoreApplication::instance();
    const QVariant language = application ? application->property(languageProperty) : QVariant();
    return language.isValid() ? language.toString() : languages().front();
}

void installTranslations(const QString& language)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    application->setProperty(languageProperty, language);
    if (language != languages().front()) {
        install(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    install(u"termfield_"_s + language, u":/translations"_s);
}

} // namespace termfield
