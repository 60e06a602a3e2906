// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QDir>

#include <map>
#include <vector>

namespace termfield {

/// An OutputManifest is the hidden list of the files that Termfield wrote to a folder. A file
/// counts as Termfield's only while it has the content that was written.
class OutputManifest
{
public:
    static constexpr QStringView fileName = u".termfield-files.json";

    struct Entry {
        QString name;
        QString command;
        QString sha256;
        /// Set if it was recognised by its name and beginning. It may have been edited, and so is
        /// never deleted.
        bool isGuessed = false;
    };

    /// Reads the manifest. A folder without one has no entries, unless Termfield 0.1 wrote to it.
    explicit OutputManifest(const QString& folder);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// The file's entry if it is there and unchanged, and otherwise null.
    const Entry* find(const QString& name) const;
    /// Replaces the manifest on disk. Throws Failure.
    void write(const std::vector<Entry>& entries) const;

private:
    QDir m_folder;
    std::vector<Entry> m_entries;
};

/// The files that Termfield seems to have written without a manifest, as version 0.1 did, each with
/// its command. They are recognised by their names and beginnings, and only beside a summary.json
/// of Termfield's.
std::map<QString, QString> unlistedOutputsIn(const QDir& folder);

} // namespace termfield
