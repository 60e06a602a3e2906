// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/statmech/study.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <random>

/// An absolute tolerance, with both values in the message.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double got = (actual);                                                               \
        const double wanted = (expected);                                                          \
        QVERIFY2(                                                                                  \
            std::abs(got - wanted) <= (tolerance),                                                 \
            qPrintable(QString("%1 is not %2").arg(got, 0, 'g', 14).arg(wanted, 0, 'g', 14)));     \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& wholeText = (text);                                                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText.left(2000)));                      \
    } while (false)

/// For tests of a distribution, whose many draws take minutes in unoptimised code under sanitizers.
/// Every other preset runs them.
#define SKIP_IN_A_QUICK_RUN()                                                                      \
    do {                                                                                           \
        if (qEnvironmentVariableIsSet("TERMFIELD_QUICK_TESTS")) {                                  \
            QSKIP("too many draws for a quick run");                                               \
        }                                                                                          \
    } while (false)

namespace termfield::testing {

class Scratch
{
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// From words such as "root a<root b<root c<a,b d<~a": a term, then its parents; ~ is part_of.
std::shared_ptr<const Ontology> sketchOntology(const QString& sketch);
/// Annotations from words such as "x:a,b y:c": an object, then its terms.
Dataset sketchDataset(const QString& ontology, const QString& annotations = {});

/// Terms t000000, t000001 ... Each has an earlier parent, and a second with the given chance.
std::shared_ptr<const Ontology> randomOntology(int terms, double secondParentChance,
                                               std::mt19937& random);

Dag wholeDag(const Ontology& ontology);
Node nodeOf(const Analysis& analysis, const char* id);
std::shared_ptr<const Analysis> analysed(const Dataset& dataset,
                                         const AnalysisOptions& options = {});

/// Annotations drawn from the model with a uniform prior, straight from its definition.
/// `shifts` lowers the log-odds of whole subtrees.
Dataset drawAnnotations(const std::shared_ptr<const Ontology>& ontology, int objects,
                        const Parameters& truth, std::mt19937& random,
                        const std::map<Node, double>& shifts = {});

/// What the work throws as a Failure; empty if it throws none.
QString failureOf(const std::function<void()>& work);

/// The ids of a term's parents, over is_a and part_of, joined by commas.
QString parentsOf(const Ontology& ontology, const char* id);

} // namespace termfield::testing
