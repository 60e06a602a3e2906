// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/project.h"

#include <QDir>

namespace termfield {

QStringList Project::inputPaths() const
{
    QStringList paths;
    for (const auto* analysed : {&explore, &baseline}) {
        paths << (*analysed ? (*analysed)->recipe.allPaths() : QStringList());
    }
    paths << thesauri.paths();
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

int Project::neededFormat() const
{
    const auto usesSets = [](const std::optional<Analysed>& analysed) {
        return analysed &&
               (analysed->recipe.choices.sets != SetChoices() || analysed->options.set ||
                analysed->options.adjustment == Adjustment::Age ||
                !analysed->options.filter.further.empty());
    };
    const auto isDecision = [](const Notes::value_type& entry) {
        return !NoteSubject::fromKey(entry.first).list.isEmpty() ||
               entry.second.status >= Note::Status::Accepted;
    };
    return usesSets(explore) || usesSets(baseline) || std::ranges::any_of(notes, isDecision) ? 2
                                                                                             : 1;
}

void Project::mapPaths(const std::function<QString(const QString&)>& map)
{
    const auto mapped = [&](const QString& path) {
        return path.isEmpty() || path.startsWith(u":/") ? path : map(path);
    };
    const auto mapAll = [&](QStringList& paths) {
        std::ranges::transform(paths, paths.begin(), mapped);
    };
    for (auto* analysed : {&explore, &baseline}) {
        if (!*analysed) {
            continue;
        }
        auto& [recipe, options] = **analysed;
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
        for (ListFromFile* list : {&options.filter.objects, &options.mask.list}) {
            list->path = mapped(QString::fromStdString(list->path)).toStdString();
        }
    }
    for (ThesaurusSource& source : thesauri.thesauri) {
        source.path = mapped(source.path);
    }
    for (CorpusSource& source : thesauri.corpora) {
        mapAll(source.paths);
    }
    thesauri.stopWordFile = mapped(thesauri.stopWordFile);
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
    for (auto* analysed : {&explore, &baseline}) {
        if (*analysed && isGone((*analysed)->recipe.paths.front())) {
            analysed->reset();
        } else if (*analysed) {
            auto& [recipe, options] = **analysed;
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
                options.prior =
                    options.prior == PriorKind::Classes ? PriorKind::Uniform : options.prior;
            }
        }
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
