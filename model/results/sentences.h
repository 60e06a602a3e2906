// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/study.h"

#include <QCoreApplication>
#include <QLocale>

namespace termfield {

/// Results in plain words, for the window and the command line alike. All of it is plain text.
class Sentences
{
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    static QString termLabel(const Analysis& analysis, Node node);
    /// The root's name or the namespace, for titles.
    static QString scopeName(const Analysis& analysis);
    static QString modelName(ModelKind model);
    /// A term without annotations is called unused only if nothing uses its subtree either.
    static QString stateName(TermState state, bool isSubtreeUsed);

    /// A ratio of use to expected use in a few words, such as "106× less used".
    static QString ratio(double ratio, bool isSubtreeUsed, const QLocale& locale = {});
    /// The same for a subtree.
    static QString ratio(const Analysis& analysis, Node node, const SubtreeTest& test,
                         const QLocale& locale = {});

    /// The words about a finding, followed by what it is measured against if that is not the model
    /// alone.
    static QString qualified(const QString& verdict, const Analysis& analysis,
                             const Finding& finding);

    /// "plastid: none of its 137 terms is used"
    static QString finding(const Analysis& analysis, const Finding& finding,
                           const QLocale& locale = {});
    /// How many findings there are, or why there are none.
    static QString findingsSummary(const Analysis& analysis, const QLocale& locale = {});
    /// What the findings of a single species cannot tell, and how to mend that; or empty.
    static QString speciesCaveat(const Study& study);
    /// What the numbers of one term mean.
    static QString term(const Analysis& analysis, Node node, const QLocale& locale = {});
    /// Likewise for its subtree; empty for a leaf that is no finding, for the whole graph, and
    /// without a fit.
    static QString subtree(const Analysis& analysis, Node node, const QLocale& locale = {});

    /// With the true values beside the fitted ones, if they are known.
    static QString fitLine(const Analysis& analysis, const Parameters* truth = nullptr,
                           const QLocale& locale = {});
    static QString whyNoFit(const Analysis& analysis);
    /// "0.06 [−0.02, 0.14]", or "0.20 (given)" without an interval.
    static QString estimate(double value, const std::optional<Interval>& interval,
                            const QLocale& locale = {});

private:
    static QString factorText(double factor, const QLocale& locale);
    static QString describeShift(const Analysis& analysis, Node node, const SubtreeTest& test,
                                 const QLocale& locale);
    /// The same for a subtree of one term.
    static QString describeShiftOfTerm(bool isUsed, const SubtreeTest& test, const QLocale& locale);
};

} // namespace termfield
