// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/lexical.h"

namespace termfield::testing {

inline ScoringOptions plain(Estimator estimator = Estimator::Context)
{
    ScoringOptions options;
    options.estimator = estimator;
    options.stopWords.clear();
    return options;
}

inline Comparison byHand(Estimator estimator, const QStringList& texts = {handText})
{
    Corpora corpora;
    for (const QString& text : texts) {
        corpora.push_back(sketchCorpus({text}));
    }
    return compare({sketchThesaurus(handThesaurusA), sketchThesaurus(handThesaurusB)}, corpora,
                   plain(estimator));
}

inline Entry entry(const Comparison& comparison, std::string_view label)
{
    return std::ranges::find(comparison.merged.labels, label) - comparison.merged.labels.begin();
}

inline QString randomWord(std::mt19937& random, unsigned among)
{
    return QString("w%1").arg(std::min(random() % among, random() % among));
}

inline std::shared_ptr<const Thesaurus> randomThesaurus(std::mt19937& random, int pairs)
{
    QStringList sketch;
    while (sketch.size() < pairs) {
        const QString headword = randomWord(random, 40);
        sketch << headword + '>' + randomWord(random, 40);
    }
    return sketchThesaurus(sketch.join(' '));
}

} // namespace termfield::testing
