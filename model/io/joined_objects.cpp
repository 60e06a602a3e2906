// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/joined_objects.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/input_error.h"
#include "model/ontology/object_aliases.h"

#include <numeric>
#include <set>

namespace termfield {
namespace {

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

/// Files with ids of different databases may describe the same things, unless their species differ.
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
