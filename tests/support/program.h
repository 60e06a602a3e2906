// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sys/resource.h>

namespace termfield::testing {

struct ProgramResult {
    int status = -1; ///< -1 after a crash.
    QByteArray output;
    QString errors;

    QJsonValue json() const { return QJsonDocument::fromJson(output).object(); }
};

/// Runs the program that CTest names, with no display and in a locale with decimal commas.
inline ProgramResult runProgram(const QStringList& arguments,
                                [[maybe_unused]] rlim_t memoryCap = RLIM_INFINITY)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LC_ALL", "XDG_RUNTIME_DIR"}) {
        environment.remove(name);
    }
    environment.insert("LC_CTYPE", "C.UTF-8");
    environment.insert("LC_NUMERIC", "de_DE.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
#ifndef __SANITIZE_ADDRESS__ // Which reserves terabytes.
    process.setChildProcessModifier([memoryCap] {
        const rlimit cap{memoryCap, memoryCap};
        setrlimit(RLIMIT_AS, &cap);
    });
#endif
    process.start(qEnvironmentVariable("TERMFIELD"), arguments);
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace termfield::testing
