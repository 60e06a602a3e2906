// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/corpora/corpus_readers.h"
#include "model/io/json_events.h"
#include "model/support/ascii.h"

#include <map>
#include <set>

namespace termfield {
namespace {

using JsonKeys = std::set<std::string, std::less<>>;

/// From the start of the file: the keys whose strings have five words on average, or failing
/// that the key with the most words.
JsonKeys keysWithSentences(std::string_view head, bool isLines)
{
    struct Seen {
        std::size_t strings = 0;
        std::size_t words = 0;
    };
    std::map<std::string, Seen> seen;
    const JsonListener counter{[&](const JsonString& found) {
        Seen& counts = seen[std::string(found.key)];
        counts.strings += found.text.empty() ? 0 : 1;
        counts.words += found.text.empty() ? 0 : std::ranges::count(found.text, ' ') + 1;
    }};
    while (!head.empty()) {
        const std::string_view part = isLines ? takeUntil(head, '\n') : std::exchange(head, {});
        // The head may end inside a long text, which the quote completes.
        parseJson(repairedUtf8(part) + '"', counter);
    }
    JsonKeys keys;
    for (const auto& [key, counts] : seen) {
        if (counts.words > 0 && counts.words >= 5 * counts.strings) {
            keys.insert(key);
        }
    }
    if (keys.empty() && !seen.empty()) {
        keys.insert(std::ranges::max_element(seen, {}, [](auto& entry) {
                        return entry.second.words;
                    })->first);
    }
    return keys;
}

void readJsonFields(CorpusReading& reading, bool isLines)
{
    LineReader& file = reading.file;
    const QStringList& wanted = reading.wantedFields;
    const std::vector<std::string> named = toStdStrings(wanted);
    const JsonKeys keys = wanted.isEmpty() ? keysWithSentences(file.head(), isLines)
                                           : JsonKeys(named.begin(), named.end());
    std::set<std::string> read;
    std::set<std::string> withText;
    std::size_t current = 0;
    std::size_t records = 0;
    const JsonListener reader{[&](const JsonString& found) {
        constexpr std::size_t mostListed = 30;
        if (withText.size() < mostListed && found.text.find(' ') != npos) {
            withText.emplace(found.key);
        }
        if (keys.contains(found.key)) {
            // Each string of a bare list is a document of its own.
            if (std::exchange(current, found.object) != found.object || found.object == 0) {
                reading.corpus.beginDocument(documentName(file, std::to_string(++records)));
            }
            read.emplace(found.key);
            // An escape can spell half a character.
            reading.corpus.addParagraph(repairedUtf8(found.text));
        }
    }};
    if (isLines) {
        while (auto line = file.next()) {
            line->remove_suffix(line->ends_with("},") ? 1 : 0);
            current = 0;
            if (!parseJson(*line, {})) {
                parseJson(*line, reader);
            } else if (!trimmed(*line).empty()) {
                file.note(Io::tr("not sound JSON, so skipped."));
            }
        }
    } else if (const auto error = parseJson(file, reader)) {
        file.fail(error->line, Io::tr("the JSON is damaged, cut off or nested too deeply here."));
    }
    withText.insert(read.begin(), read.end());
    (reading.fields.read << toQStringList(read)).removeDuplicates();
    (reading.fields.withText << toQStringList(withText)).removeDuplicates();
}

} // namespace

void readJson(CorpusReading& reading)
{
    readJsonFields(reading, false);
}

void readJsonLines(CorpusReading& reading)
{
    readJsonFields(reading, true);
}

} // namespace termfield
