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
    /// The key, title and explanation of a measure, a metric or an estimator.
    struct Described {
        const char* key = ""; ///< For scripts.
        QString title;
        QString help;
    };

    static Described of(Measure measure);
    static Described of(Metric metric);
    static Described of(Estimator estimator);
    /// A measure's title, which for Depth_β includes the value of β.
    static QString title(Measure measure, double beta, const QLocale& locale);
    /// The power of ten that numbers up to this one share in a heading: 0, or below −2.
    static int commonPower(double largest);
    /// A name that was taken from a file, as a heading: "State union" for "state_union".
    static QString readable(const QString& name);

    static QString thesaurusName(const Comparison& comparison, std::size_t thesaurus);
    static QString corpusName(const Comparison& comparison, std::size_t corpus);
    static QStringList thesaurusList(const Comparison& comparison, ThesaurusSet thesauri = ~0U);
    static QStringList corpusList(const Comparison& comparison);
    /// The names of a set of thesauri, joined by commas.
    static QString thesaurusNames(const Comparison& comparison, ThesaurusSet thesauri);
    /// An entry's text, with its part of speech if those are kept apart.
    static QString label(const MergedThesaurus& merged, Entry entry);
    /// The headword that a user means by some text, which may be such a label.
    static std::optional<Entry> findHeadword(const Comparison& comparison, const QString& text);

    /// A score with its margin, such as "0.385 ± 0.012" or "(1.17 ± 0.04)e−6".
    static QString valueText(const RankedScore& rankedScore, const QLocale& locale);
    /// A sentence that says which thesaurus is broadest and which deepest.
    static QString verdict(const Comparison& comparison, std::size_t corpus);
    /// The remark that scores depend on which thesauri are compared.
    static QString mergeRemark();
    /// A phrase about a file's pairs that are not scored; empty if all are.
    static QString unscoredRemark(const Comparison& comparison, std::size_t thesaurus);
    /// A sentence that says what the intervals of a corpus were made from.
    static QString intervalRemark(const CorpusResult& result);
    /// The inputs and options in one line, for figures and exports.
    static QString provenance(const Comparison& comparison);
};

// The starts of file names. They are numbered, since different names can give one safe name.
QString corpusFilePrefix(const Comparison& comparison, std::size_t corpus);
QString thesaurusFilePrefix(const Comparison& comparison, std::size_t thesaurus);

} // namespace termfield
