// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/project_document.h"

#include "model/core/json_values.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/io/file_identity.h"
#include "model/results/study_warnings.h"
#include "model/session/note_merge.h"
#include "model/session/project/project_format.h"
#include "model/session/project/project_merge.h"
#include "model/session/project/saved_runs.h"
#include "model/settings/example.h"
#include "model/settings/restrictions.h"

#include <QDir>

namespace termfield {
namespace {

QJsonObject workIn(Project project)
{
    project.view = {};
    return projectJson(std::move(project));
}

/// Takes out the runs and the thesauri that no panel of the sheet is drawn from.
void keepWhatIsDrawn(Project& project, const Sheet& sheet)
{
    QStringList used;
    bool usesThesauri = false;
    for (const SheetPanel& panel : sheet.panels) {
        used << runsOf(panel.recipe);
        usesThesauri = usesThesauri || panel.recipe.family() == u"thesauri";
    }
    const bool usesCurrent = used.removeAll(QString()) > 0;
    // A run without a name gets one only when its files are read.
    const auto isUnused = [&](const Project::Analysed& run) {
        return run.name.isEmpty() ? used.isEmpty() : !used.contains(run.name);
    };
    std::erase_if(project.runs, isUnused);
    if (project.baseline && isUnused(*project.baseline)) {
        project.baseline.reset();
    }
    if (project.explore && !usesCurrent && isUnused(*project.explore)) {
        project.explore.reset();
    }
    if (!usesThesauri) {
        project.thesauri = {};
    }
}

} // namespace

struct ProjectDocument::Loaded {
    std::shared_ptr<const RunResult> result;
    RunList runs;
    std::shared_ptr<const LexicalStudy> thesauri;
    QStringList notices;
};

ProjectDocument::ProjectDocument(QObject* parent) : QObject(parent)
{
    // Not restarted by further changes, so that steady typing is protected too.
    m_autosaveTimer.setSingleShot(true);
    m_autosaveTimer.setInterval(500);
    const auto noteChange = [this] {
        if (!m_autosaveTimer.isActive()) {
            m_autosaveTimer.start();
        }
    };
    connect(&m_autosaveTimer, &QTimer::timeout, this, &ProjectDocument::autosave);
    connect(&m_session, &Session::optionsChanged, this, noteChange);
    connect(&m_session, &Session::notesChanged, this, noteChange);
    connect(&m_session.comparison(), &RunComparison::changed, this, noteChange);
    connect(&m_size, &SizeDocument::changed, this, noteChange);
    connect(&m_classroom, &ClassroomDocument::setupChanged, this, noteChange);
    connect(&m_classroom, &ClassroomDocument::lessonStateChanged, this, noteChange);
    connect(&m_thesauri, &ThesauriDocument::studyChanged, this, noteChange);
    connect(&m_thesauri, &ThesauriDocument::betasChanged, this, noteChange);
    connect(&m_thesauri, &ThesauriDocument::decisionsChanged, this, noteChange);
    connect(&m_figures.undoStack(), &QUndoStack::indexChanged, this, noteChange);
    connect(&m_session, &Session::resultChanged, this, &ProjectDocument::followSession);
    connect(&m_session, &Session::runRenamed, this, &ProjectDocument::followRename);
    m_session.keepRunsIf([this](const QString& name) { return m_figures.usesRun(name); });
    for (const auto signal :
         {&Session::optionsChanged, &Session::resultChanged, &Session::emptied}) {
        connect(&m_session, signal, this, &ProjectDocument::updatePlotData);
    }
    connect(&m_thesauri, &ThesauriDocument::studyChanged, this, &ProjectDocument::updatePlotData);
    connect(&m_session, &Session::opened, this, [this] {
        if (!m_restrictionsJustLifted.isEmpty()) {
            Q_EMIT problemFound(tr("The filters and masks of the earlier data no longer apply: %1.")
                                    .arg(m_restrictionsJustLifted.join(u"; ")));
        }
    });
}

void ProjectDocument::updatePlotData()
{
    PlotData data{m_session.runs(), m_thesauri.sharedStudy()};
    if (!m_session.isEmpty()) {
        data.results = {m_session.sharedResult()};
    }
    m_figures.setData(data);
}

void ProjectDocument::followRename(const QString& from, const QString& to)
{
    for (auto& [analysis, settings] : m_runSettings) {
        if (settings.value(u"run") == from) {
            settings.insert(u"run", to);
        }
    }
    m_figures.renameRun(from, to);
}

void ProjectDocument::addToFigure(SheetPanel panel)
{
    const QString family = panel.recipe.family();
    QJsonObject& settings = panel.recipe.settings;
    std::shared_ptr<const Analysis> shown;
    if (family == u"size") {
        settings = projectJson(snapshot()).value(u"optimal_size").toObject();
        shown = m_size.ownData() ? m_size.ownData()->analysis : nullptr;
    } else if (family == u"classroom") {
        settings = projectJson(snapshot()).value(u"classroom").toObject();
        settings.insert(
            u"sweeps", jsonCount(std::min(m_classroom.experiment().sweeps(), PlotData::maxSweeps)));
        shown = m_classroom.setup().source;
    }
    // So that the panel stays with its data when another run or set is shown.
    QJsonObject ties;
    if (family == u"explore") {
        ties = runSettings(m_session.runs().current, m_session.result().study);
    } else if (shown && showsOpenOntology(panel.recipe)) {
        ties = m_runSettings[shown];
    }
    if (panel.recipe.plot == u"explore/overview") {
        ties.remove(u"root");
    }
    for (const ExplorePlot& plot : explorePlots({ExplorePlot::Subject::Comparison})) {
        if (panel.recipe.plot == u"explore/"_s + plot.key) {
            ties.insert(u"baseline", m_session.runs().baseline);
        }
    }
    for (const QString& key : ties.keys()) {
        settings.insert(key, ties.value(key));
    }
    m_figures.addPanel(panel);
}

PlotData ProjectDocument::loadPlotData(Project project, const Sheet& sheet, QStringList& notices,
                                       const Progress& progress)
{
    keepWhatIsDrawn(project, sheet);
    const Loaded loaded = load(project, progress);
    notices = loaded.notices;
    return {loaded.runs,
            loaded.thesauri,
            {},
            loaded.result ? std::vector{loaded.result} : decltype(PlotData::results)()};
}

void ProjectDocument::followSession()
{
    const Inputs& inputs = m_session.result().inputs;
    const auto& analysis = m_session.analysis();
    m_classroom.offerOntology(analysis);
    std::erase_if(m_runSettings, [](const auto& entry) { return entry.first.expired(); });
    m_runSettings[analysis] = runSettings(m_session.runs().current, m_session.result().study);
    m_restrictionsJustLifted.clear();
    if (const auto recipe = recipeOf(inputs)) {
        QStringList restrictions;
        for (const Restrictions::Entry& entry :
             Restrictions::of(analysis->options, *analysis->ontology)) {
            restrictions << entry.text;
        }
        if (m_fromFiles && restrictions.isEmpty()) {
            m_restrictionsJustLifted = m_fromFiles->restrictions;
        }
        m_fromFiles = {{*recipe, m_session.result().run.options, m_session.runs().current},
                       inputs.checksums,
                       restrictions};
    }
}

Project ProjectDocument::snapshot() const
{
    Project project;
    Checksums sums = m_thesauri.study().checksums;
    const RunList& list = m_session.runs();
    for (const auto& [name, run] : list.runs) {
        const auto recipe = recipeOf(*run.inputs);
        if (!recipe) {
            continue;
        }
        // Options that wait for a file, as the prior does for its classes, do not count yet.
        const bool waits = m_session.isLoading() && name == list.current &&
                           run.inputs == m_session.result().run.inputs;
        const Project::Analysed saved{*recipe, waits ? m_session.result().run.options : run.options,
                                      name};
        sums.insert(run.inputs->checksums);
        if (name == list.current) {
            project.explore = saved;
        } else if (name == list.baseline) {
            project.baseline = saved;
        } else {
            project.runs.push_back(saved);
        }
    }
    if (!project.explore && m_fromFiles) {
        // A simulated sample is shown. The run before it may still be among the others.
        project.explore = m_fromFiles->analysed;
        sums.insert(m_fromFiles->checksums);
        const auto kept = std::ranges::find_if(project.runs, [&](const Project::Analysed& run) {
            return run.recipe == project.explore->recipe && run.options == project.explore->options;
        });
        if (kept != project.runs.end()) {
            project.explore = *kept;
            project.runs.erase(kept);
        }
    } else if (const Node node = m_session.selection().single();
               project.explore && node != noNode) {
        project.view.selectedIds << toQString(m_session.analysis()->term(node).id);
    }
    project.notes = m_session.notes();
    project.size = {m_size.settings(), m_size.study().logObjects, m_size.pinnedLambdas(),
                    m_size.hasOwnData()};
    project.classroom = m_classroom.setup();
    project.classroomUsesOntology = std::exchange(project.classroom.source, nullptr) != nullptr;
    project.lessons = m_classroom.lessonState();
    project.thesauri = m_thesauri.study().request;
    project.betas = m_thesauri.betas();
    project.ruleDecisions = m_thesauri.decisions();
    project.figures = m_figures.sheets();
    project.view.page = m_page;
    for (const QString& path : project.inputPaths()) {
        if (sums.contains(path)) {
            project.checksums[path] = sums[path];
        }
    }
    project.mapPaths(
        [](const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); });
    return project;
}

QStringList ProjectDocument::inputPaths() const
{
    QStringList paths{m_path};
    snapshot().mapPaths([&](const QString& path) {
        paths << path;
        return path;
    });
    // A project leaves out what is open on a simulated graph.
    for (const auto& [name, run] : m_session.runs().runs) {
        for (const SourceFile& file : run.inputs->files()) {
            paths << file.path;
        }
        paths << toQString(run.options.filter.objects.path)
              << toQString(run.options.mask.list.path);
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

bool ProjectDocument::hasUnsavedWork() const
{
    const Project now = snapshot();
    if (!m_path.isEmpty() || m_isRecovered) {
        return workIn(now) != m_saved;
    }
    const bool isRestricted = now.explore && (now.explore->options.filter != RowFilter() ||
                                              now.explore->options.mask != MaskOptions());

    const bool hasOwnSets = now.explore && now.explore->recipe.choices.sets != SetChoices() &&
                            now.explore->recipe.choices.sets != exampleRecipe().choices.sets;
    return isRestricted || hasOwnSets || now.baseline || !now.runs.empty() ||
           !now.figures.empty() || !now.notes.empty() || !now.size.pinnedLambdas.empty() ||
           m_classroom.hasOwnLessonWork() || !now.ruleDecisions.empty() ||
           std::ranges::any_of(now.thesauri.paths(),
                               [](const QString& path) { return !path.startsWith(u":/"); });
}

void ProjectDocument::autosave()
{
    m_autosaveTimer.stop();
    if (!hasUnsavedWork()) {
        discardRecovery();
    } else if (const Project now = snapshot(); workIn(now) != m_autosaved) {
        m_autosaved = workIn(now);
        try {
            m_recovery.write(now, m_path, m_base);
            if (m_isRecovered && m_recovering) {
                std::exchange(m_recovering, nullptr)->remove();
            }
        } catch (const Failure& failure) {
            Q_EMIT problemFound(
                tr("Unsaved work would not survive a crash. %1").arg(failure.message()));
        }
    }
    Q_EMIT stateChanged();
}

void ProjectDocument::discardRecovery()
{
    m_autosaveTimer.stop();
    m_autosaved = {};
    m_recovery.remove();
}

QStringList ProjectDocument::sectionsChangedIn(const Project& theirs, const Project& ours) const
{
    QList<QJsonObject> known{projectJson(ours)};
    if (m_base) {
        known << projectJson(*m_base);
    }
    // Opening fills in what a file leaves out, and another window saves that as we would have.
    if (!m_saved.isEmpty()) {
        known << m_saved;
    }
    return changedSections(theirs, known);
}

ProjectDocument::SaveResult ProjectDocument::save(const QString& path,
                                                  const std::optional<ConflictAnswer>& answer)
{
    // If the save is cut short, the old file and this copy are both whole.
    autosave();
    Project now = snapshot();
    SaveResult result;
    SaveConflict conflict;
    std::optional<Project> theirs;
    if (isSameFile(path, m_path)) {
        conflict.checksum = checksumsOf({m_path}, {}).value(m_path);
        try {
            theirs = readProject(m_path);
            conflict.sections = sectionsChangedIn(*theirs, now);
        } catch (const Failure& failure) {
            conflict.whyUnreadable = failure.message();
        }
    }
    const bool isAnswered = answer && answer->checksum == conflict.checksum;
    if (!isAnswered && !(conflict.sections.isEmpty() && conflict.whyUnreadable.isEmpty())) {
        result.conflict = conflict;
        return result;
    }
    const Notes baseNotes = m_base ? m_base->notes : Notes();
    if (theirs) {
        const MergedNotes merged = mergeNotes(baseNotes, now.notes, theirs->notes);
        result.hasMergedNotes = merged.notes != now.notes;
        result.conflictingNotes = merged.conflicts;
        now.notes = merged.notes;
    }
    writeProject(path, theirs && isAnswered && answer->keepsTheirs
                           ? withSections(now, *theirs, conflict.sections)
                           : now);
    if (theirs && theirs->notes != baseNotes) {
        m_session.rebaseNotes(baseNotes, theirs->notes);
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_base = now;
    m_saved = workIn(now);
    m_isRecovered = false;
    autosave();
    return result;
}

ProjectDocument::Loaded ProjectDocument::load(const Project& project, const Progress& progress)
{
    Loaded loaded;
    Checksums sums;
    const std::vector saved = project.allRuns();
    for (std::size_t index = 0; Run& run : loadRuns(saved, progress.part(0, 0.5))) {
        const Project::Analysed* one = saved[index++];
        sums.insert(run.inputs->checksums);
        if (project.explore && one == &*project.explore) {
            loaded.result = analyseResettingOptions(run, loaded.notices, progress.part(0.5, 0.7));
            loaded.runs.current = loaded.runs.add(one->name, loaded.result->run);
            continue;
        }
        const bool isBaseline = project.baseline && one == &*project.baseline;
        if (isBaseline && one->name.isEmpty()) {
            run.options = runAsBaseline(*run.inputs, run.options, loaded.result.get()).options;
        } else {
            run = withOptionsThatFit(run, one->name.isEmpty() ? run.filesName() : one->name,
                                     project.checksums, loaded.notices, progress.part(0.7, 0.7));
        }
        const QString name = loaded.runs.add(one->name, run);
        loaded.runs.baseline = isBaseline ? name : loaded.runs.baseline;
    }
    loaded.thesauri =
        ThesauriDocument::runWithChecksums(project.thesauri, {}, progress.part(0.7, 1));
    sums.insert(loaded.thesauri->checksums);
    loaded.notices = project.changeNotices(sums) + loaded.notices;
    return loaded;
}

void ProjectDocument::adopt(const Project& project, const Loaded& loaded)
{
    m_fromFiles.reset();
    m_session.adopt(loaded.runs, loaded.result, project.notes);

    const auto analysis = m_session.isEmpty() ? nullptr : m_session.analysis();
    if (analysis && !project.view.selectedIds.isEmpty()) {
        m_session.selection().select({analysis->dag.node(
            analysis->ontology->resolve(project.view.selectedIds.front().toStdString()).term)});
    }
    m_size.reset(project.size.settings, project.size.pinnedLambdas);
    m_size.setLogObjects(project.size.logObjects);
    m_size.restoreOwnData(project.size.showsOwnData ? analysis : nullptr);
    ClassroomSetup classroom = project.classroom;
    classroom.source = project.classroomUsesOntology ? analysis : nullptr;
    m_classroom.offerOntology(analysis);
    m_classroom.restore(classroom);
    m_classroom.restoreLessonState(project.lessons);
    m_thesauri.setDecisions(project.ruleDecisions);
    m_thesauri.adopt(loaded.thesauri);
    m_thesauri.setBetas(project.betas);
    m_figures.adopt(project.figures);
}

void ProjectDocument::open(const Project& project, const QString& path,
                           const std::optional<Project>& base)
{
    m_recovering.reset();
    m_jobs.start(tr("Opening the project…"), [=, this](const Progress& progress) {
        return [=, this, loaded = load(project, progress)] {
            adopt(project, loaded);
            m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
            m_base = base;
            m_isRecovered = m_recovering != nullptr;
            const bool isAsSaved = !m_isRecovered && base && workIn(*base) == workIn(project);
            m_saved = isAsSaved && loaded.notices.isEmpty() ? workIn(snapshot()) : QJsonObject();
            m_autosaved = {};
            autosave();
            Q_EMIT opened(project.view.page, loaded.notices);
        };
    });
}

void ProjectDocument::recover(const Project& project, const std::optional<Project>& base,
                              std::unique_ptr<RecoveryFile> copy)
{
    open(project, copy->origin(), base);
    m_recovering = std::move(copy);
}

} // namespace termfield
