// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/run_list.h"

#include "model/core/strings.h"
#include "model/settings/restrictions.h"

#include <QFileInfo>

namespace termfield {
namespace {

QStringList namesOnlyIn(const RunList& list, const RunList& other)
{
    QStringList names = list.names();
    names.removeIf([&](const QString& name) { return other.runs.contains(name); });
    return names;
}

QString optionsInWords(const Run& run)
{
    const AnalysisOptions& options = run.options;
    QStringList words{toQString(options.set.value_or("")),
                      toQString(options.nameSpace.value_or("")).replace(u'_', u' ')};
    for (const auto list : {Restrictions::of, Restrictions::ofModel}) {
        std::ranges::transform(list(options, *run.inputs->dataset.ontology),
                               std::back_inserter(words), &Restrictions::Entry::text);
    }
    words.removeAll(QString());
    return words.join(u"; ");
}

QString optionsChange(const AnalysisOptions& before, const AnalysisOptions& after)
{
    if (before.filter != after.filter) {
        return RunList::tr("Change the Filters");
    }
    if (before.mask != after.mask) {
        return RunList::tr("Change the Masks");
    }
    if (before.nameSpace != after.nameSpace) {
        return RunList::tr("Change the Namespace");
    }
    if (before.set != after.set) {
        return RunList::tr("Change the Set");
    }
    if (before.objectKind != after.objectKind) {
        return RunList::tr("Rename the Objects");
    }
    return before.root != after.root ? RunList::tr("Change the Root")
                                     : RunList::tr("Change the Model");
}

} // namespace

QString unusedName(const QString& wanted, const QStringList& taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = u"%1 (%2)"_s.arg(wanted, QString::number(number));
    }
    return name;
}

const Run* RunList::find(const QString& name) const
{
    const auto found = runs.find(name);
    return found == runs.end() ? nullptr : &found->second;
}

QStringList RunList::names() const
{
    QStringList all;
    for (const auto& [name, run] : runs) {
        all << name;
    }
    return all;
}

QString RunList::add(const QString& wanted, const Run& run)
{
    return runs.emplace(unusedName(wanted.isEmpty() ? run.filesName() : wanted, names()), run)
        .first->first;
}

void RunList::rename(const QString& name, const QString& newName)
{
    if (newName.isEmpty() || runs.contains(newName) || !runs.contains(name)) {
        return;
    }
    auto entry = runs.extract(name);
    for (QString* role : {&current, &baseline}) {
        *role = *role == entry.key() ? newName : *role;
    }
    entry.key() = newName;
    runs.insert(std::move(entry));
}

void RunList::remove(const QString& name)
{
    if (name != current) {
        runs.erase(name);
        baseline = baseline == name ? QString() : baseline;
    }
}

void RunList::makeCurrent(const QString& name)
{
    if (name == baseline) {
        current.swap(baseline);
    } else if (runs.contains(name)) {
        current = name;
    }
}

void RunList::replaceCurrent(const Run& run)
{
    if (current == runs.at(current).filesName()) {
        openAsCurrent(run);
    } else {
        runs.at(current) = run;
    }
}

bool RunList::currentHasFilesOf(const Run& run) const
{
    const Run* earlier = find(current);
    // A sample comes from no file.
    return earlier && !run.inputs->truth && earlier->inputs->paths() == run.inputs->paths() &&
           earlier->inputs->choices.sets.files == run.inputs->choices.sets.files;
}

void RunList::openAsCurrent(const Run& run, bool isCurrentInUse)
{
    if (const Run* earlier = find(current);
        earlier && current == earlier->filesName() && !isCurrentInUse) {
        runs.erase(current);
    }
    current = add({}, run);
}

Table RunList::table() const
{
    const auto column = [list = std::make_shared<const RunList>(*this),
                         all = names()](const char* key, const QString& title, const auto& read) {
        return Column{key, title, title, Column::Kind::Text, [=](std::size_t row) {
                          const QString& name = all[static_cast<qsizetype>(row)];
                          return read(name, list->runs.at(name));
                      }};
    };
    const QMap<QString, QString> roles{{current, tr("Shown")}, {baseline, tr("Baseline")}};
    return {u"runs"_s,
            runs.size(),
            {column("name", tr("Run"), [](const QString& name, const Run&) { return name; }),
             column("role", tr("Role"),
                    [roles](const QString& name, const Run&) { return roles[name]; }),
             column("options", tr("Options"),
                    [](const QString&, const Run& run) { return optionsInWords(run); }),
             column("annotations", tr("Annotations"),
                    [](const QString&, const Run& run) {
                        return run.inputs->annotationFiles.empty() ? QString() : run.filesName();
                    }),
             column("ontology", tr("Ontology"),
                    [](const QString&, const Run& run) {
                        return QFileInfo(run.inputs->ontologyFile.name).fileName();
                    })},
            [](std::size_t row) { return static_cast<std::uint32_t>(row); }};
}

std::optional<std::pair<QString, QString>> RunList::renamedSince(const RunList& before) const
{
    const QStringList gone = namesOnlyIn(before, *this);
    const QStringList added = namesOnlyIn(*this, before);
    return gone.size() == 1 && added.size() == 1
               ? std::optional(std::pair(gone.front(), added.front()))
               : std::nullopt;
}

QString RunList::changeSince(const RunList& before) const
{
    const auto shortened = [](const QString& name) { return excerpt(name.toStdString()); };
    if (const auto renamed = renamedSince(before)) {
        return tr("Rename the Run “%1”").arg(shortened(renamed->first));
    }
    if (const QStringList added = namesOnlyIn(*this, before); !added.isEmpty()) {
        return tr("Add the Run “%1”").arg(shortened(added.front()));
    }
    if (const QStringList gone = namesOnlyIn(before, *this); !gone.isEmpty()) {
        return tr("Remove the Run “%1”").arg(shortened(gone.front()));
    }
    if (current != before.current) {
        return tr("Show the Run “%1”").arg(shortened(current));
    }
    return runs.at(current) == before.runs.at(current)
               ? tr("Change the Baseline")
               : optionsChange(before.runs.at(current).options, runs.at(current).options);
}

} // namespace termfield
