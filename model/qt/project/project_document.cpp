// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/project/project_document.h"

#include "model/io/text.h"
#include "model/qt/project/project_format.h"
#include "model/qt/workbench/restrictions.h"

#include <QDir>

namespace termfield {
namespace {

QJsonObject workIn(Project project)
{
    project.view = {};
    return projectJson(std::move(project));
}

/// A changed ontology may have lost the root, the namespace or a relation. That must not keep the
/// user from the notes.
std::shared_ptr<const ExploreDocument::Content> analyseOrWiden(const Inputs& inputs,
                                                               AnalysisOptions options,
                                                               QStringList& notices,
                                                               const Progress& progress)
{
    try {
        return ExploreDocument::analyseInputs(inputs, options, progress);
    } catch (const Failure& failure) {
        notices << ProjectDocument::tr("%1 So the scope and the prior are reset.")
                       .arg(failure.message());
    }
    const AnalysisOptions usual = ExploreDocument::usualOptions(inputs.dataset);
    options.nameSpace = usual.nameSpace;
    options.root = usual.root;
    options.relations = usual.relations;
    options.prior = usual.prior;
    options.objects = usual.objects;
    return ExploreDocument::analyseInputs(inputs, options, progress);
}

} // namespace

struct ProjectDocument::Loaded {
    std::shared_ptr<const ExploreDocument::Content> content;
    std::shared_ptr<const CompareDocument::Baseline> baseline;
    std::shared_ptr<const LexicalStudy> thesauri;
    QStringList notices;
};

ProjectDocument::ProjectDocument(QObject* parent) : QObject(parent)
{
    // Not restarted by further changes, so that steady typing is protected too.
    m_settling.setSingleShot(true);
    m_settling.setInterval(500);
    const auto noteChange = [this] {
        if (!m_settling.isActive()) {
            m_settling.start();
        }
    };
    connect(&m_settling, &QTimer::timeout, this, &ProjectDocument::protectWork);
    connect(&m_explore, &ExploreDocument::optionsChanged, this, noteChange);
    connect(&m_explore, &ExploreDocument::notesChanged, this, noteChange);
    connect(&m_comparison, &CompareDocument::changed, this, noteChange);
    connect(&m_size, &SizeDocument::changed, this, noteChange);
    connect(&m_classroom, &ClassroomDocument::setupChanged, this, noteChange);
    connect(&m_thesauri, &ThesauriDocument::studyChanged, this, noteChange);
    connect(&m_thesauri, &ThesauriDocument::betaChanged, this, noteChange);
    connect(&m_explore, &ExploreDocument::contentChanged, this, &ProjectDocument::followExplore);
    connect(&m_explore, &ExploreDocument::opened, this, [this] {
        if (!m_restrictionsJustLifted.isEmpty()) {
            Q_EMIT restrictionsDropped(
                tr("The filters and masks of the earlier data no longer apply: %1.")
                    .arg(m_restrictionsJustLifted.join(u"; ")));
        }
    });
}

void ProjectDocument::followExplore()
{
    const Inputs& inputs = m_explore.content().inputs;
    const auto& analysis = m_explore.analysis();
    m_classroom.offerOntology(analysis);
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
        m_fromFiles = {{*recipe, analysis->options}, inputs.checksums, restrictions};
    }
}

Project ProjectDocument::snapshot() const
{
    Project project;
    Checksums sums = m_thesauri.study().checksums;
    if (const auto& baseline = m_comparison.baseline(); baseline && recipeOf(baseline->inputs)) {
        project.baseline = {*recipeOf(baseline->inputs), baseline->optionsBeside({})};
        sums.insert(baseline->inputs.checksums);
    }
    if (m_fromFiles) {
        project.explore = m_fromFiles->analysed;
        sums.insert(m_fromFiles->checksums);
    }
    if (project.explore && recipeOf(m_explore.content().inputs)) {
        if (!m_explore.isLoading()) {
            project.explore->options = m_explore.options();
        }
        if (const Node node = m_explore.selection().single(); node != noNode) {
            project.view.selectedIds << toQString(m_explore.analysis()->term(node).id);
        }
    }
    project.notes = m_explore.notes();
    project.size = {m_size.settings(), m_size.study().logObjects, m_size.pinnedLambdas(),
                    m_size.hasOwnData()};
    project.classroom = m_classroom.setup();
    project.classroomUsesOntology = std::exchange(project.classroom.source, nullptr) != nullptr;
    project.thesauri = m_thesauri.study().request;
    project.beta = m_thesauri.beta();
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

bool ProjectDocument::hasUnsavedWork() const
{
    const Project now = snapshot();
    if (!m_path.isEmpty() || m_isRecovered) {
        return workIn(now) != m_saved;
    }
    const bool isRestricted = now.explore && (now.explore->options.filter != RowFilter() ||
                                              now.explore->options.mask != MaskOptions());
    Project lexical;
    lexical.thesauri = now.thesauri;
    return isRestricted || now.baseline || !now.notes.empty() || !now.size.pinnedLambdas.empty() ||
           std::ranges::any_of(lexical.inputPaths(),
                               [](const QString& path) { return !path.startsWith(u":/"); });
}

void ProjectDocument::protectWork()
{
    m_settling.stop();
    if (!hasUnsavedWork()) {
        discardRecovery();
    } else if (const Project now = snapshot(); workIn(now) != m_protected) {
        m_protected = workIn(now);
        try {
            m_recovery.write(now, m_path);
            if (m_isRecovered && m_recovering) {
                std::exchange(m_recovering, nullptr)->remove();
            }
        } catch (const Failure& failure) {
            Q_EMIT failed(tr("Unsaved work would not survive a crash. %1").arg(failure.message()));
        }
    }
    Q_EMIT stateChanged();
}

void ProjectDocument::discardRecovery()
{
    m_settling.stop();
    m_protected = {};
    m_recovery.remove();
}

void ProjectDocument::save(const QString& path)
{
    // If the save is cut short, the old file and this copy are both whole.
    protectWork();
    const Project now = snapshot();
    writeProject(path, now);
    m_path = QFileInfo(path).absoluteFilePath();
    m_saved = workIn(now);
    m_isRecovered = false;
    protectWork();
}

ProjectDocument::Loaded ProjectDocument::load(const Project& project, const Progress& progress)
{
    Loaded loaded;
    Checksums sums;
    if (const auto& explore = project.explore) {
        const Inputs inputs = loadRecipe(explore->recipe, nullptr, progress.part(0, 0.3));
        loaded.content =
            analyseOrWiden(inputs, explore->options, loaded.notices, progress.part(0.3, 0.5));
        sums.insert(inputs.checksums);
    }
    if (const auto& baseline = project.baseline) {
        InputRecipe recipe = baseline->recipe;
        const Inputs* shared =
            loaded.content && recipe.paths.front() == project.explore->recipe.paths.front() &&
                    recipe.paths.size() > 1 &&
                    recipe.choices.importPaths == project.explore->recipe.choices.importPaths
                ? &loaded.content->inputs
                : nullptr;
        recipe.paths.remove(0, shared ? 1 : 0);
        const Inputs inputs = shared && baseline->recipe == project.explore->recipe
                                  ? *shared
                                  : loadRecipe(recipe, shared, progress.part(0.5, 0.7));
        loaded.baseline = std::make_shared<CompareDocument::Baseline>(
            CompareDocument::Baseline{inputs, baseline->options.filter, baseline->options.mask});
        sums.insert(inputs.checksums);
    }
    loaded.thesauri =
        ThesauriDocument::runWithChecksums(project.thesauri, {}, progress.part(0.7, 1));
    sums.insert(loaded.thesauri->checksums);
    loaded.notices = project.changeNotices(sums) + loaded.notices;
    return loaded;
}

void ProjectDocument::adopt(const Project& project, const Loaded& loaded)
{
    m_comparison.jobs().cancel();
    m_comparison.setBaseline(nullptr);
    m_fromFiles.reset();
    m_explore.adopt(loaded.content, project.notes);
    m_comparison.setBaseline(loaded.baseline);
    const auto analysis = m_explore.isEmpty() ? nullptr : m_explore.analysis();
    if (analysis && !project.view.selectedIds.isEmpty()) {
        m_explore.selection().select({analysis->dag.node(
            analysis->ontology->resolve(project.view.selectedIds.front().toStdString()).term)});
    }
    m_size.reset(project.size.settings, project.size.pinnedLambdas);
    m_size.setLogObjects(project.size.logObjects);
    m_size.restoreOwnData(project.size.showsOwnData ? analysis : nullptr);
    ClassroomSetup classroom = project.classroom;
    classroom.source = project.classroomUsesOntology ? analysis : nullptr;
    m_classroom.offerOntology(analysis);
    m_classroom.restore(classroom);
    m_thesauri.adopt(loaded.thesauri);
    m_thesauri.setBeta(project.beta);
}

void ProjectDocument::open(const Project& project, const QString& path, bool isAsSaved)
{
    m_recovering.reset();
    m_jobs.start(tr("Opening the project…"), [=, this](const Progress& progress) {
        return [=, this, loaded = load(project, progress)] {
            adopt(project, loaded);
            m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
            m_saved = isAsSaved && loaded.notices.isEmpty() ? workIn(snapshot()) : QJsonObject();
            m_isRecovered = m_recovering != nullptr;
            m_protected = {};
            protectWork();
            Q_EMIT opened(project.view.page, loaded.notices);
        };
    });
}

void ProjectDocument::recover(const Project& project, std::unique_ptr<RecoveryFile> copy)
{
    open(project, copy->origin(), false);
    m_recovering = std::move(copy);
}

} // namespace termfield
