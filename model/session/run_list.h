// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/run.h"

#include <QCoreApplication>

namespace termfield {

/// The runs of a session by their names, and the two that are in use. No name is empty.
struct RunList {
    Q_DECLARE_TR_FUNCTIONS(RunList)

public:
    /// The run of that name; null if there is none.
    const Run* find(const QString& name) const;
    QStringList names() const;
    /// The name, with a number after it if a run has it already.
    QString unusedName(const QString& wanted) const;

    /// Adds the run under unusedName(wanted), and returns that name.
    QString add(const QString& wanted, const Run& run);
    /// Does nothing if the new name is empty or taken.
    void rename(const QString& name, const QString& newName);
    /// Does nothing for the current run.
    void remove(const QString& name);
    /// If that run is the baseline, it changes roles with the current one.
    void makeCurrent(const QString& name);
    /// Makes a run on newly read files current. It replaces the current run, unless that is one of
    /// other files which has a name of its own, since reading cannot be undone.
    void openAsCurrent(const Run& run);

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
