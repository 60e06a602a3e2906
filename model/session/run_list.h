// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/run.h"

#include <QCoreApplication>

namespace termfield {

/// The name, with a number after it if it is taken.
QString unusedName(const QString& wanted, const QStringList& taken);

/// The runs of a session by their names, and the two that are in use. No name is empty.
struct RunList {
    Q_DECLARE_TR_FUNCTIONS(RunList)

public:
    /// The run of that name; null if there is none.
    const Run* find(const QString& name) const;
    QStringList names() const;

    /// Adds the run under an unusedName(), and returns that name.
    QString add(const QString& wanted, const Run& run);
    /// Does nothing if the new name is empty or taken.
    void rename(const QString& name, const QString& newName);
    /// Does nothing for the current run.
    void remove(const QString& name);
    /// If that run is the baseline, it changes roles with the current one.
    void makeCurrent(const QString& name);
    /// Gives the current run newly read files. If it was named after its files, it still is.
    void replaceCurrent(const Run& run);
    /// Whether the current run has been read from the same files as that one.
    bool currentHasFilesOf(const Run& run) const;
    /// Makes a run on other files current. The current run is dropped unless it has a name of its
    /// own or is in use, since reading cannot be undone.
    void openAsCurrent(const Run& run, bool isCurrentInUse = false);

    /// A row for each run, in the order of names(), which is also its item.
    Table table() const;
    /// The old and the new name, if one name is all by which the lists of names differ.
    std::optional<std::pair<QString, QString>> renamedSince(const RunList& before) const;
    /// What has been done since, as the title of a command.
    QString changeSince(const RunList& before) const;

    std::map<QString, Run> runs;
    QString current;  ///< The one that the views show; empty if there is none.
    QString baseline; ///< The one with which that is compared; likewise.

    bool operator==(const RunList&) const = default;
};

} // namespace termfield
