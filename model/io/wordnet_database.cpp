// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/wordnet_database.h"

#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/support/ascii.h"

#include <QDir>
#include <QRegularExpression>

#include <array>

namespace termfield {
namespace {

constexpr std::array dataFiles{u"data.noun", u"data.verb", u"data.adj", u"data.adv"};

char partOfSpeechOf(std::string_view type)
{
    return type == "s" ? 'a' : type.front();
}

std::string wordOf(std::string_view field)
{
    for (const std::string_view marker : {"(a)", "(p)", "(ip)"}) {
        field.remove_suffix(field.ends_with(marker) ? marker.size() : 0);
    }
    std::string word(field);
    std::ranges::replace(word, '_', ' ');
    return word;
}

bool parseSynset(std::string_view line, Synset& synset)
{
    const std::size_t bar = line.find('|');
    synset.gloss = bar == npos ? "" : trimmed(line.substr(bar + 1));
    synset.words.clear();
    synset.pointers.clear();
    line = line.substr(0, bar);
    const auto next = [&line] {
        line = trimmed(line);
        return takeUntil(line, ' ');
    };
    synset.offset = next();
    const bool hasFileNumber = parseDigits(next()).has_value();
    const std::string_view type = next();
    const auto words = parseDigits(next(), 16);
    if (!hasFileNumber || type.size() != 1 || type.find_first_of("nvasr") != 0 || !words) {
        return false;
    }
    synset.partOfSpeech = partOfSpeechOf(type);
    while (synset.words.size() < *words) {
        synset.words.push_back(wordOf(next()));
        if (!parseDigits(next(), 16)) {
            return false;
        }
    }
    const auto pointers = parseDigits(next());
    while (pointers && synset.pointers.size() < *pointers) {
        const std::string_view symbol = next();
        const std::string_view offset = next();
        const std::string_view targetType = next();
        if (!parseDigits(next(), 16)) {
            return false;
        }
        synset.pointers.push_back({symbol, offset, partOfSpeechOf(targetType)});
    }
    return pointers.has_value();
}

/// The data file, plain or compressed. Empty if the folder has none.
QString dataFileIn(const QDir& folder, QStringView name)
{
    const QString plain = name.toString();
    const QStringList found = folder.entryList(
        {plain, plain + u".gz"_s, plain + u".xz"_s, plain + u".bz2"_s, plain + u".zst"_s},
        QDir::Files, QDir::Name);
    return found.isEmpty() ? QString() : folder.filePath(found.front());
}

} // namespace

std::optional<QString> wordNetFolder(const QString& path)
{
    static const QRegularExpression member(uR"(^(data|index)\.(noun|verb|adj|adv)\b)"_s);
    const QFileInfo info(path);
    if (!info.isDir() && !(info.exists() && info.fileName().contains(member))) {
        return std::nullopt;
    }
    const QString folder = info.isDir() ? path : info.path();
    for (const QString& candidate : {folder, QDir(folder).filePath(u"dict"_s)}) {
        if (std::ranges::any_of(dataFiles, [&](QStringView name) {
                return !dataFileIn(QDir(candidate), name).isEmpty();
            })) {
            return candidate;
        }
    }
    return std::nullopt;
}

QStringList forEachSynset(const QString& folder, const Progress& progress,
                          const std::function<void(const Synset&)>& visit)
{
    QStringList notes;
    Synset synset;
    double done = 0;
    for (const QStringView name : dataFiles) {
        const QString path = dataFileIn(QDir(folder), name);
        ++done;
        if (path.isEmpty()) {
            notes << located(QDir::toNativeSeparators(folder), 0,
                             Io::tr("“%1” is missing, and with it a part of speech.").arg(name));
            continue;
        }
        LineReader file(path);
        file.setProgress(progress.part((done - 1) / dataFiles.size(), done / dataFiles.size()));
        while (const auto line = file.next()) {
            if (line->starts_with("  ") || trimmed(*line).empty()) {
                continue; // The licence.
            }
            synset.line = file.lineNumber();
            if (parseSynset(*line, synset)) {
                visit(synset);
            } else {
                file.note(Io::tr("not a whole synset, so skipped."));
            }
        }
        notes += file.notes().messages();
    }
    return notes;
}

} // namespace termfield
