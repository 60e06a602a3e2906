// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/checksums.h"

#include <QCoreApplication>

namespace termfield {

/// A ShellCommand is the command line that reproduces a result, or the reasons why none does.
struct ShellCommand {
    Q_DECLARE_TR_FUNCTIONS(ShellCommand)

public:
    QString line;          ///< Empty for simulated data.
    QStringList obstacles; ///< Sentences. If there are any, the line would give another result.
    Checksums checksums;   ///< Of the files that it names, as they were read.

    bool isEmpty() const { return line.isEmpty(); }
    /// The obstacles as one message; empty if there are none.
    QString explanation() const;
    /// The line, or else the explanation as a comment, which does nothing if it is pasted into a
    /// shell.
    operator QString() const;

    /// Adds an obstacle for each file that has changed since it was read. Throws Cancelled.
    void checkFiles(const Progress& progress);
};

} // namespace termfield
