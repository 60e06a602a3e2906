// SPDX-License-Identifier: GPL-3.0-only
// The formats with one list of words to a line: Moby, OpenThesaurus, Solr and WordNet.
#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/io/thesauri/solr_rule.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/wordnet_database.h"
#include "model/support/ascii.h"
#include "model/thesaurus/part_of_speech.h"

#include <QRegularExpression>

#include <map>

namespace termfield {
namespace {

using Words = std::vector<std::string>;

/// Separators inside brackets separate nothing, if the format `hasNotes` in them.
Words splitWords(std::string_view line, char separator, bool hasNotes = false)
{
    Words words(1);
    for (std::size_t index = 0; index < line.size(); ++index) {
        const std::size_t close = hasNotes && line[index] == '(' ? line.find(')', index) : 0;
        if (close != 0 && close != npos) {
            words.back() += line.substr(index, close + 1 - index);
            index = close;
        } else if (line[index] == separator) {
            words.emplace_back();
        } else {
            words.back() += line[index];
        }
    }
    return words;
}

bool isBlankOrComment(std::string_view line)
{
    return trimmed(line).empty() || trimmed(line).starts_with('#');
}

bool hasSynonyms(LineReader& file, const Words& words)
{
    const bool has = std::ranges::count_if(
                         words, [](const std::string& word) { return !trimmed(word).empty(); }) > 1;
    if (!has) {
        file.note(Io::tr("a word without a synonym, so skipped."));
    }
    return has;
}

} // namespace

std::string withoutNotes(std::string_view item)
{
    std::string bare;
    int depth = 0;
    for (const char c : item) {
        depth += c == '(' ? 1 : 0;
        if (depth == 0) {
            bare += c;
        }
        depth -= c == ')' && depth > 0 ? 1 : 0;
    }
    return bare;
}

void readMoby(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder)
{
    while (const auto line = file.next()) {
        // People also write the headword before a colon.
        std::string list(*line);
        if (const std::size_t colon = list.find(": "); colon < list.find(',')) {
            list[colon] = ',';
        }
        const Words words = splitWords(list, ',');
        if (!isBlankOrComment(*line) && hasSynonyms(file, words)) {
            builder.addPairs(std::span(words).first(1), std::span(words).subspan(1));
        }
    }
}

void readOpenThesaurus(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder)
{
    while (const auto line = file.next()) {
        Words words = splitWords(*line, ';', true);
        std::ranges::transform(words, words.begin(), withoutNotes);
        if (!isBlankOrComment(*line) && hasSynonyms(file, words)) {
            builder.addGroup(words);
        }
    }
}

void readSolr(LineReader& file, const ThesaurusSource& source, ThesaurusBuilder& builder)
{
    while (const auto line = file.next()) {
        std::vector<Words> sides;
        for (const SolrSide& side : splitSolrRule(*line)) {
            std::ranges::transform(side.entries, std::back_inserter(sides.emplace_back()),
                                   &SolrSide::Entry::word);
        }
        if (sides.empty()) {
            continue;
        }
        if (sides.size() > 2) {
            file.note(Io::tr("more than one “=>”, so skipped."));
        } else if (sides.size() == 2 && (sides[0].empty() || sides[1].empty())) {
            file.note(Io::tr("nothing on one side of “=>”, so skipped."));
        } else if (sides.size() == 2) {
            builder.addPairs(sides[0], sides[1]);
        } else if (hasSynonyms(file, sides[0])) {
            builder.addPairs(
                sides[0], std::span(sides[0]).first(source.expandsSolrLists ? sides[0].size() : 1));
        }
    }
}

QStringList readWordNet(const QString& folder, const Progress& progress, ThesaurusBuilder& builder)
{
    return forEachSynset(folder, progress, [&](const Synset& synset) {
        builder.addGroup(synset.words, partOfSpeechNamed({&synset.partOfSpeech, 1}));
    });
}

void readWordNetProlog(LineReader& file, const ThesaurusSource&, ThesaurusBuilder& builder)
{
    // s(synset, place, 'word', type, sense, count).
    const QRegularExpression fact(uR"(^\s*s\((\d+),\s*\d+,\s*'(.*)',\s*([nvasr])\s*[,)])"_s);
    std::map<std::pair<QString, PartOfSpeech>, std::vector<std::string>> synsets;
    while (const auto line = file.next()) {
        if (const auto match = fact.match(toQString(*line)); match.hasMatch()) {
            const QString word = match.captured(2).replace(u"''"_s, u"'"_s).replace(u'_', u' ');
            synsets[{match.captured(1), partOfSpeechNamed(match.captured(3).toStdString())}]
                .push_back(word.toStdString());
        } else if (trimmed(*line).find_first_of("%#") != 0 && !trimmed(*line).empty()) {
            file.note(Io::tr("not a word of a synset, so skipped."));
        }
    }
    for (const auto& [key, words] : synsets) {
        builder.addGroup(words, key.second);
    }
}

} // namespace termfield
