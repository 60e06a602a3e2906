// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/command_line.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "model/core/language.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"

#include <QApplication>
#include <QIcon>

#include <iostream>

using namespace termfield;

namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Qt warns of a missing XDG_RUNTIME_DIR, which commands have no use for and servers do not set.
void dropRuntimeFolderWarning(QtMsgType, const QMessageLogContext&, const QString& message)
{
    if (!message.startsWith(u"QStandardPaths:")) {
        std::cerr << message.toStdString() << '\n';
    }
}

/// Help is translated, which takes an application object; but which kind is not yet known.
Request readArguments(int argc, char** argv, const QString& language)
{
    int programNameOnly = 1;
    const QCoreApplication application(programNameOnly, argv);
    installTranslations(language);
    Request request = parseCommandLine(argc, argv);
    if (!request.exitStatus && !request.command && !hasDisplay()) {
        request.exitStatus =
            complain(QCoreApplication::translate(
                         "main", "There is no display to open the window on. "
                                 "“termfield --help” lists the commands, which need none."),
                     ExitStatus::Unusable);
    }
    return request;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"Termfield"_s);
    QCoreApplication::setApplicationName(u"Termfield"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TERMFIELD_VERSION));

    const std::optional<QString> language = languageOf(argc, argv);
    const Request request = readArguments(argc, argv, language.value_or(systemLanguage()));
    if (request.exitStatus) {
        return *request.exitStatus;
    }
    // Qt would take options such as --style for its own.
    int programNameOnly = 1;
    if (request.command) {
#ifndef Q_OS_WIN // There a display is certain, and this platform finds no fonts.
        // Figures are drawn by widgets, which then must not look for a display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qInstallMessageHandler(dropRuntimeFolderWarning);
        const QApplication application(programNameOnly, argv);
        installTranslations(language.value_or(systemLanguage()));
        return runCommand(request.command);
    }

    QGuiApplication::setDesktopFileName(u"org.termfield.Termfield"_s);
    const QApplication application(programNameOnly, argv);
    QApplication::setWindowIcon(QIcon(u":/icons/termfield.svg"_s));
    installTranslations(language.value_or(Preferences::language()));
    QLocale::setDefault(withSoundGroups(QLocale()));
    applyTheme(Preferences::theme());
    MainWindow window;
    if (request.opensExample) {
        window.session().openExample();
    } else if (!request.files.isEmpty()) {
        window.open(request.files);
    }
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}
