// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/thesaurus/synonym_suggestions.h"

#include <QCoreApplication>

namespace termfield {

/// The table of suggested synonyms, and the words that explain them.
class SuggestionTables
{
    Q_DECLARE_TR_FUNCTIONS(SuggestionTables)

public:
    static Table of(const ComparisonPointer& comparison, SynonymSuggestions suggestions);
    /// A few words, such as "Abbreviation".
    static QString reason(const Comparison& comparison, const SynonymSuggestion& suggestion);
    /// Sentences that give the evidence in numbers.
    static QStringList evidence(const SynonymSuggestion& suggestion);
};

} // namespace termfield
