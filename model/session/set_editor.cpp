// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/set_editor.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/constraint_file.h"
#include "model/io/set_files.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// Takes out the stated taxon of a named set, and returns it.
QString takeTaxon(SetChoices& sets, const QString& name)
{
    const auto pair = std::ranges::find(sets.taxa, name,
                                        [](const QString& one) { return one.section(u'=', 0, 0); });
    return pair == sets.taxa.end() ? QString()
                                   : sets.taxa.takeAt(pair - sets.taxa.begin()).section(u'=', 1);
}

bool hasSetNamed(const SetChoices& sets, const QString& name)
{
    return std::ranges::count(sets.files, name, &SetFile::set) > 0;
}

/// Takes the file out of its set, and drops what was said of a set that has no file left.
void takeOut(QStringList& paths, SetChoices& sets, const SetEditor::File& file)
{
    if (!file.isOfMainSet) {
        std::erase(sets.files, SetFile{file.set, file.path});
    } else if (paths.removeAll(file.path); paths.size() == 1) {
        sets.mainName = sets.species = sets.splitBy = QString();
    }
    if (file.isOfMainSet ? paths.size() == 1 : !hasSetNamed(sets, file.set)) {
        takeTaxon(sets, file.set);
    }
}

} // namespace

std::vector<SetEditor::File> SetEditor::files() const
{
    const Inputs& inputs = m_session.result().inputs;
    std::vector<File> all;
    for (const SourceFile& source : inputs.annotationFiles) {
        File& file = all.emplace_back(File{source.path, source.set, source.set.isEmpty(), {}, {}});
        for (const NamedSet& set : inputs.dataset.sets) {
            if (file.isOfMainSet ? set.isDefault : toQString(set.name) == source.set) {
                file.set = toQString(set.name);
                file.taxon = toQString(set.taxon);
            }
        }
        SetChoices sets = inputs.choices.sets;
        file.statedTaxon = takeTaxon(sets, file.set);
        file.statedTaxon =
            file.statedTaxon.isEmpty() && file.isOfMainSet ? sets.species : file.statedTaxon;
    }
    return all;
}

void SetEditor::change(const std::function<void(QStringList&, SetChoices&)>& edit)
{
    const Inputs& inputs = m_session.result().inputs;
    QStringList paths = inputs.paths();
    ReadingChoices choices = inputs.choices;
    edit(paths, choices.sets);
    if (paths != inputs.paths() || choices != inputs.choices) {
        m_session.setFiles(paths, choices);
    }
}

void SetEditor::add(const QStringList& paths)
{
    QStringList names;
    std::ranges::transform(files(), std::back_inserter(names), &File::set);
    change([&](QStringList& /*own*/, SetChoices& sets) {
        for (const QString& path : paths) {
            if (mayHoldConstraints(path)) {
                sets.constraintPaths << path;
                continue;
            }
            // Files of one name in two folders are not one set until the user says so.
            const QString name = unusedSetName(path, names);
            names << name;
            sets.files.push_back({name, path});
        }
        sets.constraintPaths.removeDuplicates();
    });
}

void SetEditor::addConstraints(const QStringList& paths)
{
    change([&](QStringList& /*own*/, SetChoices& sets) {
        (sets.constraintPaths << paths).removeDuplicates();
    });
}

void SetEditor::remove(const File& file)
{
    change([&](QStringList& paths, SetChoices& sets) { takeOut(paths, sets, file); });
}

void SetEditor::removeConstraints(const QString& path)
{
    change([&](QStringList& /*own*/, SetChoices& sets) { sets.constraintPaths.removeAll(path); });
}

void SetEditor::rename(const File& file, const QString& name)
{
    if (name == file.set) {
        return;
    }
    const std::vector<File> all = files();
    const auto joined = std::ranges::find(all, name, &File::set);
    const bool isAlone = std::ranges::count(all, file.set, &File::set) == 1;
    change([&](QStringList& paths, SetChoices& sets) {
        if (file.isOfMainSet && isAlone && joined == all.end()) {
            takeTaxon(sets, file.set);
            sets.species = file.statedTaxon;
            sets.mainName = name;
            return;
        }
        const auto place =
            std::ranges::find(sets.files, SetFile{file.set, file.path}) - sets.files.begin();
        takeOut(paths, sets, file);
        if (joined != all.end() && joined->isOfMainSet) {
            paths << file.path;
            return;
        }
        sets.files.insert(sets.files.begin() + place, {name, file.path});
        if (joined == all.end() && !file.statedTaxon.isEmpty()) {
            sets.taxa << name + u'=' + file.statedTaxon;
        }
    });
    if (isAlone) {
        moveDecisions(file, name);
    }
}

void SetEditor::moveDecisions(const File& file, const QString& name)
{
    const auto keyOfSet = [this](const QString& set) -> std::optional<QString> {
        const auto& sets = m_session.result().inputs.dataset.sets;
        const auto found = std::ranges::find(sets, set.toStdString(), &NamedSet::name);
        return found == sets.end() ? std::nullopt : std::optional(NoteSubject::keyOf(*found));
    };
    const auto move = [=, this, from = keyOfSet(file.set)] {
        const auto to = keyOfSet(name);
        // An empty key is also that of the items of no set, which must stay where they are.
        if (from && to && !from->isEmpty() && from != to &&
            (name == file.set || !keyOfSet(file.set))) {
            // The files cannot be put back with Undo, so this is no step of its own either.
            m_session.rebaseNotes(m_session.notes(), withRenamedSet(m_session.notes(), *from, *to));
        }
    };
    connect(&m_session.jobs(), &JobRunner::becameIdle, this, move, Qt::SingleShotConnection);
}

void SetEditor::setTaxon(const File& file, const QString& taxon)
{
    change([&](QStringList& /*own*/, SetChoices& sets) {
        takeTaxon(sets, file.set);
        if (file.isOfMainSet) {
            sets.species = taxon;
        } else if (!taxon.isEmpty()) {
            sets.taxa << file.set + u'=' + taxon;
        }
    });
    moveDecisions(file, file.set);
}

void SetEditor::splitBy(const QString& column)
{
    change([&](QStringList& /*own*/, SetChoices& sets) {
        // The sets of an earlier split are gone, and their taxa with them.
        sets.taxa.removeIf(
            [&](const QString& pair) { return !hasSetNamed(sets, pair.section(u'=', 0, 0)); });
        sets.splitBy = column;
    });
}

void SetEditor::replaceOntology(const QString& path)
{
    change([&](QStringList& paths, SetChoices& /*sets*/) { paths.front() = path; });
}

} // namespace termfield
