// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/duplicate_inputs.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/input_error.h"
#include "model/io/line_reader.h"
#include "model/ontology/object_aliases.h"

#include <QDir>

#include <numeric>
#include <set>

namespace termfield {
namespace {

/// A hash of the first lines of a file, or of all. Nothing for a pipe, which can be read only once,
/// and for a file that is not made of lines.
std::optional<std::size_t> hashOfLines(const QString& path, std::size_t mostLines,
                                       const Progress& progress)
{
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    try {
        LineReader file(path);
        std::size_t hash = 0;
        for (auto line = file.next(); line && file.lineNumber() <= mostLines; line = file.next()) {
            progress.throwIfCancelled(file.lineNumber());
            hash = line->empty() ? hash : qHashBits(line->data(), line->size(), hash + 1);
        }
        return hash;
    } catch (const InputError&) {
        return std::nullopt; // Its own reader will say what is wrong, if anything is.
    }
}

/// The prefixes of a file's objects, and the taxa that it names.
struct IdSpaces {
    std::set<std::string_view> prefixes;
    std::set<std::string_view> taxa;
};

IdSpaces idSpacesOf(const AnnotationSet& annotations, std::size_t file)
{
    IdSpaces spaces;
    std::vector<bool> hasObject(annotations.objects().size());
    std::vector<bool> hasProvenance(annotations.provenances().size());
    for (const std::size_t index : annotations.rowsOfFile(file)) {
        const AnnotationSet::Row& row = annotations.rows()[index];
        if (!hasObject[row.object]) {
            hasObject[row.object] = true;
            const std::string_view id = annotations.objects()[row.object];
            spaces.prefixes.insert(id.substr(0, id.find(':') + 1));
        }
        if (!hasProvenance[row.provenance]) {
            hasProvenance[row.provenance] = true;
            spaces.taxa.insert(annotations.taxa()[annotations.provenances()[row.provenance].taxon]);
        }
    }
    spaces.taxa.erase("");
    return spaces;
}

/// Warns of files with ids of different databases, which may name the same objects of one species.
QStringList notesOnIdSpaces(const AnnotationSet& annotations)
{
    const auto overlap = [](const auto& some, const auto& others) {
        return std::ranges::any_of(some, [&](auto one) { return others.contains(one); });
    };
    QStringList notes;
    std::vector<IdSpaces> earlier;
    for (std::size_t file = 0; file < annotations.files().size(); ++file) {
        const IdSpaces own = idSpacesOf(annotations, file);
        const auto other = std::ranges::find_if(earlier, [&](const IdSpaces& spaces) {
            return !overlap(own.prefixes, spaces.prefixes) &&
                   (own.taxa.empty() || spaces.taxa.empty() || overlap(own.taxa, spaces.taxa));
        });
        if (other != earlier.end()) {
            notes << located(
                toQString(annotations.files()[file]), 0,
                Io::tr(
                    "its objects have other kinds of id than those of %1, so all count as "
                    "different objects. That is right only if they are different objects of one "
                    "kind, such as the genes of two species. Otherwise open only one of the files.")
                    .arg(toQString(annotations.files()[other - earlier.begin()])));
        }
        earlier.push_back(own);
    }
    return notes;
}

} // namespace

QStringList withoutRepeatedFiles(const QStringList& paths, const ReadingChoices& choices,
                                 QStringList& notes, const Progress& progress)
{
    // Only files that begin alike are read to their ends.
    constexpr std::size_t firstLines = 50;
    std::map<QString, std::optional<std::size_t>> beginnings;
    for (const QString& path : paths) {
        beginnings[path] = hashOfLines(path, firstLines, progress);
    }
    const auto areCopies = [&](const QString& first, const QString& second) {
        constexpr auto all = std::numeric_limits<std::size_t>::max();
        const auto whole = beginnings[first] && beginnings[first] == beginnings[second]
                               ? hashOfLines(first, all, progress)
                               : std::nullopt;
        return whole && whole == hashOfLines(second, all, progress);
    };
    QStringList distinct;
    for (const QString& path : paths) {
        const auto earlier = std::ranges::find_if(distinct, [&](const QString& other) {
            return choices.of(other) == choices.of(path) &&
                   (other == path || areCopies(other, path));
        });
        if (earlier == distinct.end()) {
            distinct << path;
        } else {
            notes << located(QDir::toNativeSeparators(path), 0,
                             Io::tr("it is the same as %1, which counts once.")
                                 .arg(QDir::toNativeSeparators(*earlier)));
        }
    }
    return distinct;
}

QStringList joinObjectsAcrossFiles(AnnotationSet& annotations)
{
    if (annotations.files().size() < 2 || annotations.holdsCounts() ||
        annotations.mixesObjectKinds()) {
        return {};
    }
    const ObjectAliases aliases = findObjectAliases(annotations);
    const auto withExample = [&](const QString& text, const ObjectAliases::Pair& pair) {
        return text.arg(excerpt(annotations.objects()[pair.alias]),
                        excerpt(annotations.objects()[pair.object]));
    };
    QStringList notes;
    if (!aliases.doubtful.empty()) {
        notes << withExample(
            Io::tr("%Ln id(s) count as objects of their own, since it is not plain which "
                   "object they stand for. For example, “%1” may be “%2”.",
                   nullptr, static_cast<int>(aliases.doubtful.size())),
            aliases.doubtful.front());
    }
    if (!aliases.plain.empty()) {
        notes << withExample(
            Io::tr(
                "%Ln object(s) are written in two ways, and count once. For example, “%1” is “%2”.",
                nullptr, static_cast<int>(aliases.plain.size())),
            aliases.plain.front());
        std::vector<Symbol> targets(annotations.objects().size());
        std::iota(targets.begin(), targets.end(), 0);
        for (const auto& [alias, object] : aliases.plain) {
            targets[alias] = object;
        }
        // A symbol may lead to a short id, and that to the full one.
        for (Symbol& target : targets) {
            target = targets[target];
        }
        annotations.mergeObjects(targets);
    }
    return notes + notesOnIdSpaces(annotations);
}

} // namespace termfield
