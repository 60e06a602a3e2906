// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/thesaurus_diff.h"

#include "model/core/strings.h"
#include "model/io/line_reader.h"

namespace termfield {

std::vector<DiffLine> diffInContext(const ThesaurusEdit& edit, const Progress& progress)
{
    using enum DiffLine::Kind;
    constexpr std::size_t context = 2;
    constexpr std::size_t mostChanges = 500;
    std::optional<LineReader> file;
    if (!edit.isListOfChanges && !edit.diff.empty() && edit.diff.size() <= mostChanges) {
        file.emplace(ByteSource(edit.source.path, edit.source.sheet), edit.source.encoding);
        file->setProgress(progress);
    }
    std::vector<DiffLine> lines;
    std::size_t written = 0;
    const auto passOver = [&](std::size_t count) {
        const std::size_t leading = lines.empty() ? 0 : context;
        std::optional<std::string_view> text;
        for (std::size_t index = 0; index < count && (text = file->next()); ++index) {
            ++written;
            if (index < leading || index + context >= count) {
                lines.push_back({Unchanged, file->lineNumber(), written, toQString(*text)});
            } else if (index == leading) {
                lines.push_back({Gap});
            }
        }
    };
    for (const auto& [isAdded, number, text] : edit.diff) {
        if (file) {
            passOver(number - 1 - (isAdded ? written : file->lineNumber()));
            if (isAdded) {
                ++written;
            } else {
                file->next();
            }
        }
        lines.push_back(isAdded ? DiffLine{Added, 0, number, text}
                                : DiffLine{Removed, number, 0, text});
    }
    if (file) {
        passOver(context);
    }
    return lines;
}

} // namespace termfield
