// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/ranked_scores.h"

#include <QCoreApplication>
#include <QLocale>

namespace termfield {

/// The names and plain explanations of the second paper's measures, and sentences about results.
class ThesaurusLabels
{
    Q_DECLARE_TR_FUNCTIONS(ThesaurusLabels)

public:
    struct Described {
        const char* key = ""; ///< For scripts.
        QString title;
        QString help;
    };

    static Described of(Measure measure);
    static Described of(Metric metric);
    static Described of(Estimator estimator);
    /// With the value of β, for Depth_β.
    static QString title(Measure measure, double beta);

    static QString thesaurusName(const Comparison& comparison, std::size_t thesaurus);
    static QString corpusName(const Comparison& comparison, std::size_t corpus);
    /// Joined by commas.
    static QString thesaurusNames(const Comparison& comparison, ThesaurusSet thesauri);
    /// With its part of speech, if they are kept apart.
    static QString label(const MergedThesaurus& merged, Entry entry);
    /// The headword that a user means by some text, which may be such a label.
    static std::optional<Entry> findHeadword(const Comparison& comparison, const QString& text);

    /// "0.385 ± 0.012", or "(1.17 ± 0.04)e−6".
    static QString valueText(const RankedScore& rankedScore, const QLocale& locale);
    /// Which thesaurus is broadest and which deepest.
    static QString verdict(const Comparison& comparison, std::size_t corpus);
    static QString mergeRemark();
    /// Which of a file's pairs are not scored; empty if all are.
    static QString unscoredRemark(const Comparison& comparison, std::size_t thesaurus);
    /// What the intervals of a corpus were made from.
    static QString intervalRemark(const CorpusResult& result);
    /// The inputs and options in one line, for figures and exports.
    static QString provenance(const Comparison& comparison);
};

// The starts of file names. They are numbered, since different names can give one safe name.
QString corpusFilePrefix(const Comparison& comparison, std::size_t corpus);
QString thesaurusFilePrefix(const Comparison& comparison, std::size_t thesaurus);

} // namespace termfield
