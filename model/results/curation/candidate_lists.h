// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/set_analyses.h"
#include "model/results/table.h"
#include "model/statmech/analysis.h"

#include <QCoreApplication>

namespace termfield {

/// A CandidateList is an entry in the registry of the lists of places that an editor might change.
/// The Worklist tab, and the text, JSON and tables of --candidates follow from it.
struct CandidateList {
    Q_DECLARE_TR_FUNCTIONS(CandidateList)

public:
    using Source = std::shared_ptr<const SetAnalyses>;

    static std::vector<CandidateList> all();

    /// The title of the list with that key, or else the key.
    static QString titleOf(const QString& key);

    /// What `search` returns, under the name of the key.
    Table table(const Source& analyses) const;
    bool isAlwaysReported() const { return !reportHeading.isEmpty(); }

    QString key; ///< In JSON, and in the name of its file.
    QString title;
    QString summary; ///< %1 stands for the number of rows.
    /// The best row comes first. Items are nodes. It has the columns "id", "name" and "reasons",
    /// and "set" if a row is about one.
    Table (*search)(const Source& analyses);
    /// Optional. A list that has one is no part of --candidates: whenever it has rows, analyze
    /// writes its table and the report shows it under this heading.
    QString reportHeading = {};
    /// Whether an item is about its term's own rows. Otherwise it is about the term's whole branch.
    bool isAboutRows = false;
};

} // namespace termfield
