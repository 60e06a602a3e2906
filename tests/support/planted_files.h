// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/fixtures.h"

namespace termfield::testing {

/// An ontology of 20 branches, T:100 to T:2000, each with 12 leaves such as T:101.
inline QByteArray plantedOntology()
{
    QString text = "format-version: 1.2\ndata-version: planted/1\n\n[Term]\nid: T:1\nname: root\n";
    for (int branch = 1; branch <= 20; ++branch) {
        for (int leaf = 0; leaf <= 12; ++leaf) {
            text += QString("\n[Term]\nid: T:%1\nname: %2\nis_a: T:%3\n")
                        .arg(100 * branch + leaf)
                        .arg(leaf == 0 ? QString("branch <%1>").arg(branch)
                                       : QString("leaf %1.%2").arg(branch).arg(leaf))
                        .arg(leaf == 0 ? 1 : 100 * branch);
        }
    }
    return text.toUtf8();
}

inline QByteArray gafRow(const QString& object, const QString& term, const QString& evidence,
                         const QString& source, const QString& reference = "PMID:1",
                         const QString& date = "20200101", const QString& qualifier = "enables",
                         const QString& taxon = "taxon:9606")
{
    return QStringList{
        "DB", object, "sym-" + object, qualifier, term, reference, evidence, "",  "F",
        "",   "",     "protein",       taxon,     date, source,    "",       "\n"}
        .join('\t')
        .toUtf8();
}

/// Two groups give the root 400 genes, each branch 50 and each leaf 2 to 7. Branch 1 is never used,
/// which is real. A pipeline adds 50 genes to each leaf of branch 2, which is an artefact.
inline QByteArray plantedAnnotations()
{
    QByteArray text = "!gaf-version: 2.2\n";
    int genes = 0;
    const auto annotate = [&](int term, int count) {
        for (const int end = genes + count; genes < end; ++genes) {
            text += gafRow(QString("g%1").arg(genes), QString("T:%1").arg(term), "IDA",
                           genes % 3 == 0 ? "Club" : "Lab", QString("PMID:%1").arg(term));
        }
    };
    annotate(1, 400);
    for (int branch = 2; branch <= 20; ++branch) {
        annotate(100 * branch, 50);
        for (int term = 100 * branch + 1; term <= 100 * branch + 12; ++term) {
            annotate(term, 2 + (term + branch) % 6);
        }
    }
    for (int term = 201; term <= 212; ++term) {
        for (int gene = 0; gene < 50; ++gene) {
            text += gafRow(QString("g%1").arg(gene), QString("T:%1").arg(term), "IEA", "Pipe",
                           "GO_REF:2", "20240601");
        }
    }
    return text;
}

inline QStringList writePlantedFiles(const Scratch& scratch)
{
    return {scratch.write("planted.obo", plantedOntology()),
            scratch.write("planted.gaf", plantedAnnotations())};
}

} // namespace termfield::testing
