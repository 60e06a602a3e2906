// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/thesauri/tags.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/wordnet_database.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <map>

namespace termfield {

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
