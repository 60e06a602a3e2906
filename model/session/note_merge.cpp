// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/note_merge.h"

#include "model/core/strings.h"

#include <algorithm>
#include <optional>

namespace termfield {
namespace {

Note noteOrBlank(const Notes& notes, const QString& id)
{
    const auto found = notes.find(id);
    return found == notes.end() ? Note() : found->second;
}

/// Nothing if both sides changed the value, and in different ways.
template <typename Value>
std::optional<Value> mergedValue(const Value& base, const Value& ours, const Value& theirs)
{
    if (ours == theirs || theirs == base) {
        return ours;
    }
    return ours == base ? std::optional(theirs) : std::nullopt;
}

QString joinedParagraphs(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + u"\n\n"_s + second;
}

/// The lines with which both texts begin stand only once.
QString bothTexts(const QString& ours, const QString& theirs)
{
    const QStringList ourLines = ours.split(u'\n');
    const QStringList theirLines = theirs.split(u'\n');
    const auto [ourRest, theirRest] = std::ranges::mismatch(ourLines, theirLines);
    return theirRest == theirLines.end()
               ? ours
               : joinedParagraphs(theirs, QStringList(ourRest, ourLines.end()).join(u'\n'));
}

} // namespace

MergedNotes mergeNotes(const Notes& base, const Notes& ours, const Notes& theirs)
{
    MergedNotes merged{ours, {}};
    merged.notes.insert(theirs.begin(), theirs.end());
    for (auto& [id, note] : merged.notes) {
        const Note before = noteOrBlank(base, id);
        const Note our = noteOrBlank(ours, id);
        const Note their = noteOrBlank(theirs, id);
        if (our.isBlank() || their.isBlank()) {
            const Note& kept = our.isBlank() ? their : our;
            note = kept.status == before.status && kept.text == before.text ? Note() : kept;
            continue;
        }
        const auto text = mergedValue(before.text, our.text, their.text);
        const auto status = mergedValue(before.status, our.status, their.status);
        note.text = text ? *text : bothTexts(our.text, their.text);
        note.status = status.value_or(their.status);
        if (!status) {
            note.text = joinedParagraphs(
                note.text, Note::tr("Also marked as: %1").arg(Note::title(our.status)));
        }
        if (!text || !status) {
            merged.conflicts << id;
        }
    }
    std::erase_if(merged.notes, [](const auto& entry) { return entry.second.isBlank(); });
    return merged;
}

} // namespace termfield
