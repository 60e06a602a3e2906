// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/project.h"

#include <QDir>

namespace termfield {
namespace {

template <typename Analysed, typename Owner>
std::vector<Analysed*> runsOf(Owner& project)
{
    std::vector<Analysed*> all;
    for (auto* role : {&project.explore, &project.baseline}) {
        if (*role) {
            all.push_back(&**role);
        }
    }
    for (Analysed& run : project.runs) {
        all.push_back(&run);
    }
    return all;
}

/// The ontology must not be among the paths.
void leaveOutOf(Project::Analysed& run, const QStringList& paths)
{
    const auto isGone = [&](const QString& path) { return paths.contains(path); };
    InputRecipe& recipe = run.recipe;
    recipe.paths.removeIf(isGone);
    recipe.choices.importPaths.removeIf(isGone);
    SetChoices& sets = recipe.choices.sets;
    sets.constraintPaths.removeIf(isGone);
    for (const SetFile& file : std::vector(sets.files)) {
        std::erase_if(sets.files,
                      [&](const SetFile& one) { return one == file && isGone(one.path); });
        if (std::ranges::count(sets.files, file.set, &SetFile::set) == 0) {
            sets.taxa.removeIf(
                [&](const QString& pair) { return pair.startsWith(file.set + u'='); });
        }
    }
    if (recipe.paths.size() == 1) {
        sets.species.clear();
    }
    if (isGone(recipe.classPath)) {
        recipe.classPath.clear();
        PriorKind& prior = run.options.prior;
        prior = prior == PriorKind::Classes ? PriorKind::Uniform : prior;
    }
}

} // namespace

std::vector<const Project::Analysed*> Project::allRuns() const
{
    return runsOf<const Analysed>(*this);
}

std::vector<Project::Analysed*> Project::allRuns()
{
    return runsOf<Analysed>(*this);
}

QStringList Project::inputPaths() const
{
    QStringList paths;
    for (const Analysed* run : allRuns()) {
        paths << run->recipe.allPaths();
    }
    paths << thesauri.paths();
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

int Project::neededFormat() const
{
    const auto usesLaterOptions = [](const Analysed* run) {
        return run->recipe.choices.sets != SetChoices() || run->recipe.choices.streamingFilter ||
               run->options.set || run->options.adjustment == Adjustment::Age ||
               !run->options.filter.further.empty();
    };
    const auto isDecision = [](const Notes::value_type& entry) {
        return !NoteSubject::fromKey(entry.first).list.isEmpty() ||
               entry.second.status >= Note::Status::Accepted;
    };
    const auto readsTable = [](const CorpusSource& source) {
        return source.columns != TextColumns() || !source.sheet.isEmpty() ||
               source.format == CorpusFormat::Rows;
    };
    const std::vector<std::string>& stopWords = thesauri.options.stopWords;
    const bool isLater =
        betas.size() > 1 || !ruleDecisions.empty() ||
        std::ranges::any_of(thesauri.corpora, readsTable) ||
        (!stopWords.empty() && stopWords != englishStopWords()) || !runs.empty() ||
        !figures.empty() || !lessons.isEmpty() || classroom.gas.parameters.sigma > 0 ||
        view.page > View::lastPageOfFormat1 || std::ranges::any_of(allRuns(), usesLaterOptions) ||
        std::ranges::any_of(notes, isDecision);
    return isLater ? 2 : 1;
}

void Project::mapPaths(const std::function<QString(const QString&)>& map)
{
    const auto mapped = [&](const QString& path) {
        return path.isEmpty() || path.startsWith(u":/") ? path : map(path);
    };
    const auto mapAll = [&](QStringList& paths) {
        std::ranges::transform(paths, paths.begin(), mapped);
    };
    const auto mapList = [&](ListFromFile& list) {
        list.path = mapped(QString::fromStdString(list.path)).toStdString();
    };
    for (Analysed* run : allRuns()) {
        auto& [recipe, options, name] = *run;
        mapAll(recipe.paths);
        mapAll(recipe.choices.importPaths);
        mapAll(recipe.choices.sets.constraintPaths);
        for (SetFile& file : recipe.choices.sets.files) {
            file.path = mapped(file.path);
        }
        recipe.classPath = mapped(recipe.classPath);
        for (const auto& [path, choices] : std::exchange(recipe.choices.files, {})) {
            recipe.choices.files[mapped(path)] = choices;
        }
        mapList(options.filter.objects);
        mapList(options.mask.list);
        if (std::optional<RowFilter>& kept = recipe.choices.streamingFilter) {
            mapList(kept->objects);
        }
    }
    for (ThesaurusSource& source : thesauri.thesauri) {
        source.path = mapped(source.path);
    }
    for (CorpusSource& source : thesauri.corpora) {
        mapAll(source.paths);
    }
    thesauri.stopWordFile = mapped(thesauri.stopWordFile);
    for (const auto& [change, decision] : std::exchange(ruleDecisions, {})) {
        ruleDecisions[{mapped(change.path), change.removes, change.rule, change.sheet}] = decision;
    }
    const Checksums before = std::exchange(checksums, {});
    for (const auto& [path, sum] : before.asKeyValueRange()) {
        checksums[mapped(path)] = sum;
    }
}

QStringList Project::changeNotices(const Checksums& present) const
{
    QStringList notices;
    for (const QString& path : inputPaths()) {
        if (checksums.contains(path) && present.contains(path) &&
            present[path] != checksums[path]) {
            notices << QCoreApplication::translate("Project",
                                                   "%1 has changed since the project was saved, so "
                                                   "results may differ. Your notes are kept.")
                           .arg(QDir::toNativeSeparators(path));
        }
    }
    return notices;
}

void Project::leaveOut(const QStringList& paths)
{
    const auto isGone = [&](const QString& path) { return paths.contains(path); };
    const auto lacksOntology = [&](const Analysed& run) {
        return isGone(run.recipe.paths.front());
    };
    std::erase_if(runs, lacksOntology);
    for (auto* role : {&explore, &baseline}) {
        if (*role && lacksOntology(**role)) {
            role->reset();
        }
    }
    if (!explore && !runs.empty()) {
        explore = runs.front();
        runs.erase(runs.begin());
    }
    for (Analysed* run : allRuns()) {
        leaveOutOf(*run, paths);
    }
    std::erase_if(thesauri.thesauri,
                  [&](const ThesaurusSource& source) { return isGone(source.path); });
    for (CorpusSource& source : thesauri.corpora) {
        source.paths.removeIf(isGone);
    }
    std::erase_if(thesauri.corpora,
                  [](const CorpusSource& source) { return source.paths.isEmpty(); });
    if (isGone(thesauri.stopWordFile)) {
        thesauri.stopWordFile.clear();
    }
}

} // namespace termfield
