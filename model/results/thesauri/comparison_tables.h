// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/thesaurus/pruning_suggestions.h"

#include <QCoreApplication>

namespace termfield {

/// The tables of the Thesauri workspace and of the command. Each keeps alive what it shows.
class ComparisonTables
{
    Q_DECLARE_TR_FUNCTIONS(ComparisonTables)

public:
    struct ScoreChoices {
        std::vector<double> betas;
        bool hasAllMeasures = false; ///< Otherwise only breadth, depth and their losses.
        bool hasIntervals = false;
    };

    /// The scores, as in the paper's Table 2 (score_table.cpp). Each measure is a group with a row
    /// for each corpus, and only its first row shows its name. A row's item is its Measure.
    static Table scores(const ComparisonPointer& comparison, const ScoreChoices& choices);
    /// The overlaps, as in its Tables 3 and 4: of every three thesauri, or of the only two.
    static Table overlaps(const ComparisonPointer& comparison, bool countsPairs);
    static Table corpora(const ComparisonPointer& comparison);
    static Table distances(const ComparisonPointer& comparison);
    /// A corpus's probabilities, in a form that can be imported again.
    static Table probabilities(const ComparisonPointer& comparison, std::size_t corpus);

    // word_tables.cpp. A row's item is its Entry: the synonym's in synonyms(), and otherwise the
    // headword's.
    static Table differentHeadwords(const ComparisonPointer& comparison, Metric metric,
                                    double minCount);
    static Table synonyms(const ComparisonPointer& comparison, Entry headword);
    static Table missingPairs(const std::shared_ptr<const PruningSuggestions>& suggestions,
                              std::size_t mostRows);
    static Table deadWeight(const std::shared_ptr<const PruningSuggestions>& suggestions);

    static constexpr double defaultMinCount = 20;
};

} // namespace termfield
