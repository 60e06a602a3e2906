// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/figures_document.h"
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
    FiguresDocument& figures() { return m_figures; }
    JobRunner& jobs() { return m_jobs; }

    /// The project's file; empty until it is saved.
    const QString& path() const { return m_path; }
    /// The present state, with absolute paths. Options still being analysed count as chosen.
    Project snapshot() const;
    /// The files and folders that any workspace has read, and the project's own file.
    QStringList inputPaths() const;
    /// Whether closing would lose work. Before the first save, open files and sliders are no work.
    bool hasUnsavedWork() const;
    void setPage(int page) { m_page = page; }

    /// Adds a plot of any workspace to the current figure, with that workspace's present settings.
    void addToFigure(SheetPanel panel);
    /// Reads those of a project's inputs that the sheet is drawn from. Throws Failure.
    static PlotData loadPlotData(Project project, const Sheet& sheet, QStringList& notices,
                                 const Progress& progress);

    /// Saves the project, after merging notes that others have saved to its file. Throws Failure.
    SaveResult save(const QString& path, const std::optional<ConflictAnswer>& answer = {});
    /// Reads a project's inputs in the background, and only then replaces what is open. `base` is
    /// the content of the file at `path` from which the project was made, if that is known.
    void open(const Project& project, const QString& path, const std::optional<Project>& base);
    /// Opens recovered work like open(). The recovery file is kept until a new one is written.
    void recover(const Project& project, const std::optional<Project>& base,
                 std::unique_ptr<RecoveryFile> copy);
    /// Deletes the recovery file, because the user has given up the unsaved work.
    void discardRecovery();
    /// Writes the recovery file now, which otherwise happens shortly after each change.
    void autosave();

Q_SIGNALS:
    /// The path has changed, or whether there is unsaved work.
    void stateChanged();
    /// A project is open. `notices` tell of changed inputs, and of options that no longer fit them.
    void opened(int page, const QStringList& notices);
    /// Autosaving failed, or the user's filters and masks did not carry over to other files.
    void problemFound(const QString& message);

private:
    struct Loaded;
    /// The last run whose data came from files, which a simulated sample does not displace.
    struct FromFiles {
        Project::Analysed analysed;
        Checksums checksums;
        QStringList restrictions;
    };

    static Loaded load(const Project& project, const Progress& progress);
    void adopt(const Project& project, const Loaded& loaded);
    void followSession();
    void updatePlotData();
    void followRename(const QString& from, const QString& to);
    QStringList sectionsChangedIn(const Project& theirs, const Project& ours) const;

    Session m_session;
    SizeDocument m_size;
    ClassroomDocument m_classroom;
    ThesauriDocument m_thesauri;
    FiguresDocument m_figures;

    std::optional<FromFiles> m_fromFiles;
    /// The runSettings() of each analysis that was shown, which other workspaces may still hold.
    std::map<std::weak_ptr<const Analysis>, QJsonObject, std::owner_less<>> m_runSettings;
    QStringList m_restrictionsJustLifted;
    QString m_path;
    int m_page = 0;
    /// The work that the project's file holds; empty if what is open matches no file.
    QJsonObject m_saved;
    /// The common ancestor of the work and of whatever the file holds by now.
    std::optional<Project> m_base;
    bool m_isRecovered = false;
    RecoveryFile m_recovery;
    QJsonObject m_autosaved;
    std::unique_ptr<RecoveryFile> m_recovering;
    QTimer m_autosaveTimer;
    JobRunner m_jobs;
};

} // namespace termfield
