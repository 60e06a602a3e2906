// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/project/recovery.h"
#include "model/session/session.h"
#include "model/session/size_document.h"
#include "model/session/thesauri_document.h"

#include <QJsonObject>

namespace termfield {

/// The documents of all workspaces, as one thing to save and open.
class ProjectDocument : public QObject
{
    Q_OBJECT

public:
    /// A change to the project's file, made by someone else, that a save cannot merge.
    struct SaveConflict {
        QStringList sections;  ///< Those with other settings than the window's.
        QString whyUnreadable; ///< If set, not even the notes can be merged.
        QString checksum;      ///< Of the file, since an answer holds only for this content.
    };
    /// The user's answer to a conflict.
    struct ConflictAnswer {
        QString checksum;
        /// If set, the file keeps its settings, and must be opened again to show them.
        bool keepsTheirs = false;
    };
    struct SaveResult {
        std::optional<SaveConflict> conflict; ///< If set, nothing was written.
        bool hasMergedNotes = false;
        QStringList conflictingNotes; ///< The ids of those that now hold two versions.
    };

    explicit ProjectDocument(QObject* parent = nullptr);

    Session& session() { return m_session; }
    SizeDocument& size() { return m_size; }
    ClassroomDocument& classroom() { return m_classroom; }
    ThesauriDocument& thesauri() { return m_thesauri; }
    JobRunner& jobs() { return m_jobs; }

    /// Empty until it is saved.
    const QString& path() const { return m_path; }
    /// With absolute paths. Options that are still being worked out count as chosen.
    Project snapshot() const;
    /// The files and folders that any workspace has read, and the project's own file.
    QStringList inputPaths() const;
    /// Before the first save, merely opening files and moving sliders is no work.
    bool hasUnsavedWork() const;
    void setPage(int page) { m_page = page; }

    /// Saving to the project's own file first merges the notes that others have saved there.
    /// Throws Failure.
    SaveResult save(const QString& path, const std::optional<ConflictAnswer>& answer = {});
    /// Reads all its inputs in the background, and only then replaces what is open. `base` is the
    /// content of the file at `path` from which the project was made, if that is known.
    void open(const Project& project, const QString& path, const std::optional<Project>& base);
    /// Likewise. The copy is kept until the work is safe in another.
    void recover(const Project& project, const std::optional<Project>& base,
                 std::unique_ptr<RecoveryFile> copy);
    /// The user has given up the unsaved work.
    void discardRecovery();
    /// Writes the copy now, and not a moment after the last change.
    void protectWork();

Q_SIGNALS:
    /// The path, or whether there is unsaved work.
    void stateChanged();
    /// `notices` tell of inputs that have changed, and of options that no longer fit them.
    void opened(int page, const QStringList& notices);
    void failed(const QString& message);
    /// Other files were opened, to which the user's filters and masks do not carry over.
    void restrictionsDropped(const QString& message);

private:
    struct Loaded;
    /// Explore as it last was with data from files. A simulated sample does not displace that.
    struct FromFiles {
        Project::Analysed analysed;
        Checksums checksums;
        QStringList restrictions;
    };

    static Loaded load(const Project& project, const Progress& progress);
    void adopt(const Project& project, const Loaded& loaded);
    void followSession();
    QStringList sectionsChangedIn(const Project& theirs, const Project& ours) const;

    Session m_session;
    SizeDocument m_size;
    ClassroomDocument m_classroom;
    ThesauriDocument m_thesauri;

    std::optional<FromFiles> m_fromFiles;
    QStringList m_restrictionsJustLifted;
    QString m_path;
    int m_page = 0;
    /// What the file holds. Empty if nothing that is open matches any file.
    QJsonObject m_saved;
    /// The common ancestor of the work and of whatever the file holds by now.
    std::optional<Project> m_base;
    bool m_isRecovered = false;
    RecoveryFile m_recovery;
    QJsonObject m_protected;
    std::unique_ptr<RecoveryFile> m_recovering;
    QTimer m_settling;
    JobRunner m_jobs;
};

} // namespace termfield
