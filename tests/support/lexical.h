// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/thesaurus/comparison.h"
#include "tests/support/fixtures.h"

namespace termfield::testing {

// The example that the tests work by hand.
//   Counts: big 3, large 2, small 1 among the headwords, so f = 1/2, 1/3, 1/6; huge 1, little 1.
//   "a _ dog" holds big 2, large 1, huge 1, small 1, and "the _ cat" holds big 1, large 1.
//   So big → large weighs 2/5 + 1/2 and big → huge 2/5: p = 9/13 and 4/13. large → big has p = 1.
inline constexpr const char* handThesaurusA = "big>large big>huge small>little";
inline constexpr const char* handThesaurusB = "big>large large>big small>tiny tiny>small";
inline constexpr const char* handText = "A big dog. A big dog. A large dog. A huge dog. The big "
                                        "cat. The large cat. A small dog. One little bird.";

/// From words such as "big>large hot_dog>sausage".
inline std::shared_ptr<const Thesaurus> sketchThesaurus(const QString& sketch)
{
    ThesaurusBuilder builder;
    for (QString pair : sketch.split(' ')) {
        pair.replace('_', ' ');
        builder.addPair(pair.section('>', 0, 0).toStdString(), pair.section('>', 1).toStdString());
    }
    return std::make_shared<Thesaurus>(std::move(builder).build());
}

/// The same pairs as a file.
inline QByteArray pairFile(QByteArray sketch)
{
    return "headword\tsynonym\n" + sketch.replace(' ', '\n').replace('>', '\t') + '\n';
}

/// The reverse of sketchThesaurus(), sorted.
inline QString sketchOf(const Thesaurus& thesaurus)
{
    QStringList pairs;
    for (const WordPair& pair : thesaurus.pairs) {
        pairs << QString(toQString(thesaurus.entries[pair.headword]) + '>' +
                         toQString(thesaurus.entries[pair.synonym]))
                     .replace(' ', '_');
    }
    pairs.sort();
    return pairs.join(' ');
}

inline std::shared_ptr<const Corpus> sketchCorpus(const QStringList& documents)
{
    CorpusBuilder builder;
    for (const QString& document : documents) {
        builder.beginDocument("sketch");
        builder.addParagraph(document.toStdString());
    }
    return std::make_shared<Corpus>(std::move(builder).build());
}

/// Its words, with | at the end of each sentence.
inline QString sentencesOf(const Corpus& corpus)
{
    QStringList words;
    for (const Symbol token : std::span(corpus.tokens).subspan(1)) {
        words << (token == Corpus::edge ? "|" : toQString(corpus.words[token]));
    }
    return words.join(' ');
}

} // namespace termfield::testing
