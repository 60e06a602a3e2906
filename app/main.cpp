// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/command_line.h"
#include "app/main_window.h"
#include "model/io/text.h"
#include "model/qt/language.h"

#include <QApplication>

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

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"Termfield"_s);
    QCoreApplication::setApplicationName(u"Termfield"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TERMFIELD_VERSION));

    const Request request = parseCommandLine(argc, argv);
    if (request.exitStatus) {
        return *request.exitStatus;
    }
    // Qt would take options such as --style for its own.
    int programNameOnly = 1;
    if (request.command) {
        // Figures are drawn by widgets, which then must not look for a display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qInstallMessageHandler(dropRuntimeFolderWarning);
        const QApplication application(programNameOnly, argv);
        installTranslations();
        return runCommand(request.command);
    }
    if (!hasDisplay()) {
        return complain(QCoreApplication::translate(
                            "main", "There is no display to open the window on. "
                                    "“termfield --help” lists the commands, which need none."),
                        ExitStatus::Unusable);
    }

    const QApplication application(programNameOnly, argv);
    installTranslations();
    MainWindow window;
    if (request.opensExample) {
        window.document().openExample();
    } else if (!request.files.isEmpty()) {
        window.open(request.files);
    }
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}
